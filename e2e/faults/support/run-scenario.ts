import { join } from "node:path";
import type { Sandbox } from "../../support/sandbox.js";
import { cli } from "./command.js";
import type { Scenario } from "./sweep.js";

const story = (id: string) =>
  `### Story ${id}: Pay ${id}\n\nA buyer pays. (FR1)\n\n**Prerequisites:** None\n\n**Acceptance Criteria:**\n\n- The buyer has paid.\n`;
const epics = (...ids: string[]) => `# Epics\n\n## Epic 1: Shop\n\n${ids.map(story).join("\n")}`;
const PRD = "# Shop\n\n## Functional Requirements\n\n- FR1: A buyer can pay by card.\n";
const RATING = {
  entry: "requirements",
  scope: "low",
  clarity: "low",
  risk: "low",
  codebase: "low",
  dependencies: "low",
};

/** It reads its whole brief before it counts as called, as a model must. */
const AGENT = `
while read -r line; do :; done
echo "$BMAD_AGENT $BMAD_TASK" >> "$HOME/../calls"
case $BMAD_AGENT in
  orchestrator) echo '${JSON.stringify(RATING)}' > "$BMAD_RESULT" ;;
  strategist) echo '${PRD}' > "$BMAD_OUTPUT" ;;
  story-engineer) echo '${epics("1.1")}' > "$BMAD_OUTPUT" ;;
  reviewer) echo '{"verdict":"approve","findings":[]}' > "$BMAD_RESULT" ;;
  *) echo paid > "pay-$BMAD_STORY.txt" ;;
esac
`;

interface Run {
  request?: string;
  files?: Record<string, string>;
  /** Each as its role and task. */
  calls: string[];
}

function scenarioOf({ request, files, calls }: Run): Scenario {
  const command = ["run", "--merge", ...(request ? [request] : [])];
  return {
    prepare(box) {
      const settings = {
        methodology: {
          quality: { require_proof: false },
          autonomy: "auto",
          phases: { design: { enabled: true }, delivery: { enabled: false } },
        },
        agents: { architect: { enabled: false } },
        run: {
          runtime: "command",
          command: ["sh", join(box.root, "agent.sh")],
          test: "test -e app.js",
          max_attempts: 2,
        },
      };
      box.write({ "../agent.sh": AGENT, "swarm.yaml": JSON.stringify(settings), "app.js": "", ...files });
      box.commit("MINE-commit");
      box.write({ "app.js": "// MINE-uncommitted\n", "notes.txt": "MINE-untracked\n" });
    },
    command,
    reaches: [new RegExp(`^start .*sh agent\\.sh #${calls.length}`), /^git merge #/, /journal\.jsonl run-ended/],
    // `audit` judges the calls.
    leftovers: /^calls$/,
    async recover(box) {
      const resumed = await cli(box, ["resume"]);
      return resumed.error === "run-not-found" ? cli(box, command) : resumed;
    },
    audit: (box, passed) => auditCalls(box, calls, passed),
  };
}

/** A call has finished once its receipt is stored. Only one that the fault cut off before then may be repeated. */
function auditCalls(box: Sandbox, expected: string[], passed: string[]) {
  const calls = box.read("../calls").trim().split("\n");
  const count = (operation: RegExp) => passed.filter((point) => operation.test(point)).length;
  const cutOff = count(/^start .*sh agent\.sh/) - count(/^rename .*\/receipts\//);
  const isRight =
    expected.every((call) => calls.includes(call)) && calls.length <= expected.length + Math.max(cutOff, 0);
  return isRight ? [] : [`with ${cutOff} cut off, the calls were ${calls.join(", ")}`];
}

const callsFor = (id: string) => [`developer story-${id}`, `reviewer story-${id}`];

/** One story, from the baseline's tests through work, gates, tests and review to the user's branch. */
export const oneStory: Scenario = {
  ...scenarioOf({ files: { "epics.md": epics("1.1") }, calls: callsFor("1.1") }),
  stride: 11,
};

const parallel = scenarioOf({ files: { "epics.md": epics("1.1", "1.2") }, calls: ["1.1", "1.2"].flatMap(callsFor) });

/** Either story may land first, so the branches' logs are judged by their subjects. */
export const twoStories: Scenario = {
  ...parallel,
  concurrent: true,
  stride: 37,
  reaches: [...parallel.reaches, /^git merge-tree/],
  interim: /^git refs\/heads\//,
  leftovers: /^calls$|^git refs\/heads\/(main|swarm\/RUN)$/,
  audit(box, passed) {
    const subjects = box.git("log", "--format=%s").trim().split("\n").toSorted().join(", ");
    const isRight = subjects === "MINE-commit, Story 1.1: Pay 1.1, Story 1.2: Pay 1.2";
    return [...(isRight ? [] : [`main has ${subjects}`]), ...(parallel.audit?.(box, passed) ?? [])];
  },
};

/** A request that is rated, and gets a PRD and epics before its story is built. */
export const planning: Scenario = {
  ...scenarioOf({
    request: "a shop",
    calls: ["orchestrator rating", "strategist prd", "story-engineer epics", ...callsFor("1.1")],
  }),
  stride: 53,
};
