// A project whose agent is a script that a test can hold, and watch.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { startCli } from "../support/cli.js";
import { createCoordinator, until } from "./cluster.js";

/** Notes each call. A developer waits for as long as its story is held. */
const agentScript = (desk: string) => `
note() { echo "$1 $BMAD_AGENT $BMAD_STORY $$ $HOME" >>${desk}/calls; }
note start
echo "at work on $BMAD_STORY"
if [ -e .env ]; then cat .env; fi
if [ "$BMAD_AGENT" = reviewer ]; then
  echo '{"verdict":"approve","findings":[]}' >"$BMAD_RESULT"
else
  echo "Part $BMAD_STORY is built." >"part-$BMAD_STORY.txt"
  while [ -e "${desk}/hold-$BMAD_STORY" ]; do sleep 0.1; done
fi
note end
`;

export const epicsOf = (stories: Record<string, string>) =>
  `# Epics\n\n## Epic 1: Shop\n\n${Object.entries(stories)
    .map(
      ([id, needs]) =>
        `### Story ${id}: Part ${id}\n\n**Acceptance Criteria:**\n\n1. It is there.\n\n**Prerequisites:** ${needs}\n`,
    )
    .join("\n")}`;

/** `stories` maps each id to its prerequisites. */
export function createProject(temporal: string, stories: Record<string, string>, run: object = {}) {
  const box = createCoordinator();
  const script = join(box.root, "agent.sh");
  const settings = {
    methodology: { quality: { require_proof: false }, autonomy: "auto", phases: { delivery: { enabled: false } } },
    run: {
      runtime: "command",
      command: ["sh", script],
      test: "true",
      workers: { temporal, repository: box.repository },
      ...run,
    },
  };
  box.write({
    [script]: agentScript(box.root),
    "code.txt": "code\n",
    [join(box.home, ".bmad/swarm.yaml")]: JSON.stringify(settings),
  });
  if (Object.keys(stories).length > 0) box.write({ "docs/epics.md": epicsOf(stories) });
  box.commit();
  const file = join(box.root, "calls");
  const calls = (event: string) =>
    (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : [])
      .map((line) => line.split(" "))
      .flatMap(([seen, role, story, pid, home]) => (seen === event ? { role, story, pid: Number(pid), home } : []));
  return {
    ...box,
    calls,
    flags: ["--temporal", temporal, "--repository", box.repository],
    hold: (story: string) => writeFileSync(join(box.root, `hold-${story}`), ""),
    letGo: (story: string) => rmSync(join(box.root, `hold-${story}`)),
    begun: (story: string) => until(() => calls("start").find((call) => call.story === story)),
    ended: (story: string) => until(() => calls("end").find((call) => call.story === story)),
    /** Each commit's subject and files, and the code at the end. */
    historyOf: (branch: string) => ({
      commits: box.git("log", "--format=%s", "--name-status", `main..${branch}`),
      code: box
        .git("ls-tree", branch)
        .split("\n")
        .filter((line) => line.includes(" blob ")),
    }),
  };
}

export function follow(cli: ReturnType<typeof startCli>) {
  let said = "";
  cli.child.stderr.on("data", (text: string) => (said += text));
  return { ...cli, says: (text: string) => until(() => said.includes(text)) };
}
