import { join } from "node:path";
import { cli } from "./command.js";
import type { Scenario } from "./sweep.js";

const ROLES = ["developer", "reviewer"];

const EPICS = `# Epics

## Epic 1: Shop

### Story 1.1: Pay

A buyer pays.

**Acceptance Criteria:**

- The buyer has paid.
`;

/** It reads its whole brief before it counts as called, as a model must. */
const AGENT = `
while read -r line; do :; done
echo "$BMAD_AGENT" >> "$HOME/../calls"
if [ "$BMAD_AGENT" = reviewer ]; then echo '{"verdict":"approve","findings":[]}' > "$BMAD_RESULT"
else echo paid > pay.txt
fi
`;

const COMMAND = ["run", "--merge"];

/** One story, from the baseline's tests through work, gates, tests and review to the user's branch. */
export const wholeRun: Scenario = {
  prepare(box) {
    const settings = {
      methodology: { phases: { implementation: { parallel_devs: 1 }, delivery: { enabled: false } } },
      run: { runtime: "command", command: ["sh", join(box.root, "agent.sh")], test: "test -e app.js", max_attempts: 2 },
    };
    box.write({ "../agent.sh": AGENT, "swarm.yaml": JSON.stringify(settings), "epics.md": EPICS, "app.js": "" });
    box.commit("MINE-commit");
    box.write({ "app.js": "// MINE-uncommitted\n", "notes.txt": "MINE-untracked\n" });
  },
  command: COMMAND,
  reaches: [/^start sh agent\.sh #2/, /^git read-tree/, /^git merge #/, /journal\.jsonl run-ended/],
  interim: /^git worktrees$/,
  // `audit` judges the calls.
  leftovers: /^calls$/,
  async recover(box) {
    const resumed = await cli(box, ["resume"]);
    return resumed.error === "run-not-found" ? cli(box, COMMAND) : resumed;
  },
  audit(box, passed) {
    const calls = box.read("../calls").trim().split("\n");
    return ROLES.flatMap((role, index) => {
      const count = calls.filter((call) => call === role).length;
      const allowed = wasCutOff(index + 1, passed) ? [1, 2] : [1];
      return allowed.includes(count) ? [] : `the ${role} was called ${count} times`;
    });
  },
};

/** A call has finished once its receipt is stored. Only a fault between its start and then may repeat it. */
function wasCutOff(call: number, passed: string[]) {
  const done = passed.slice(0, -1);
  const count = (operation: RegExp) => done.filter((point) => operation.test(point)).length;
  return count(/^start sh agent/) === call && count(/^rename .*\/receipts\//) < call;
}
