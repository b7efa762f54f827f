// A small plan and an honest shell agent, for the tests of whole runs here and in the CLI.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";

export const PRD =
  "# Shop\n\n## Functional Requirements\n\n- FR1: A buyer can list the goods.\n- FR2: A buyer can pay by card.\n";
export const EPICS = "artifacts/implementation/epics.md";

/** `stories` maps each id to its prerequisites, or to `undefined` if it declares none. */
export function epicsText(stories) {
  const written = Object.entries(stories).map(([id, needs]) => {
    const declared =
      needs === undefined ? "" : `**Prerequisites:** ${needs.map((each) => `Story ${each}`).join(", ") || "None"}\n\n`;
    return `### Story ${id}: Part ${id}\n\nThe buyer gets part ${id}. (FR1)\n\n${declared}**Acceptance Criteria:**\n\n- Part ${id} is there.\n`;
  });
  return `# Epics\n\n## Epic 1: Shop\n\n**FRs covered:** FR1, FR2\n\n${written.join("\n")}`;
}

/** An honest agent. A test's own lines come first, and may `exit` in its place. */
const agentScript = (base, own) => `
OUT="${base}"
WHO="$BMAD_AGENT:\${BMAD_STORY:-$BMAD_TASK}:$BMAD_ATTEMPT"
cat > "$OUT/brief-$WHO"
echo "$WHO" >> "$OUT/calls"
answer() { echo "$1" > "$BMAD_RESULT"; }
await() { while [ ! -e "$OUT/$1" ]; do sleep 0.05; done; }
${own}
if [ -n "$BMAD_OUTPUT" ]; then printf '# Report\\n\\nAll of it works as the stories say.\\n' > "$BMAD_OUTPUT"
elif [ "$BMAD_AGENT" = reviewer ]; then answer '{"verdict":"approve","findings":[]}'
else mkdir -p src; echo built > "src/\${BMAD_STORY:-$BMAD_TASK}"; echo "Learned from $BMAD_STORY."
fi
`;

/** The plan, and tests that pass unless a file named `broken` exists. */
export function shopFiles(stories) {
  const test = "if [ -e broken ]; then echo 'the widget is broken'; exit 1; fi\n";
  return { "artifacts/planning/prd.md": PRD, [EPICS]: epicsText(stories), "test.sh": test };
}

/** Puts the agent in `base`, where it also leaves a record of each call. */
export function shellAgent(base, lines) {
  const setAgent = (own) => writeFileSync(join(base, "agent.sh"), agentScript(base, own));
  setAgent(lines);
  const outside = (name) => (existsSync(join(base, name)) ? readFileSync(join(base, name), "utf8") : undefined);
  return {
    command: ["sh", join(base, "agent.sh")],
    setAgent,
    outside,
    /** `role:story:attempt` for each agent that was started. */
    calls: () => outside("calls")?.trim().split("\n") ?? [],
    brief: (call) => outside(`brief-${call}`),
    signal: (name) => writeFileSync(join(base, name), ""),
    until: (name) => expect.poll(() => outside(name), { timeout: 50_000 }).toBeDefined(),
  };
}

export function statuses({ stories }) {
  return Object.fromEntries(stories.map(({ id, status }) => [id, status]));
}

export function isAlive(pid) {
  try {
    process.kill(Number(pid), 0);
    return !existsSync("/proc") || !/\) Z/.test(readFileSync(`/proc/${Number(pid)}/stat`, "utf8"));
  } catch {
    return false;
  }
}
