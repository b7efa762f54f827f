// Whole runs with real git and a shell script for an agent, so that what is measured is the runner.
import assert from "node:assert/strict";
import { observe } from "./support/measure.mjs";
import { longPlan } from "./support/plans.mjs";
import { sandbox } from "./support/sandbox.mjs";
import { row } from "./support/table.mjs";

const CHATTER = "yes 'I have read the story and am now thinking about the next step.' | head -c 1000000";

export function measure() {
  const chatty = run(500, { developer: CHATTER, reviewer: CHATTER });
  return [
    row("500 stories, 1 MB from each agent: peak memory", chatty.megabytes, "MB", { atMost: 200 }),
    row("The same run: time for each story", chatty.ms / 500, "ms"),
  ];
}

function run(stories, { developer, reviewer = "true" }) {
  const agent = `if [ "$BMAD_AGENT" = reviewer ]
then ${reviewer}; echo '{"verdict": "approve", "findings": []}' > "$BMAD_RESULT"
else ${developer}; echo built > "story-$BMAD_STORY.txt"
fi`;
  const settings = {
    methodology: {
      quality: { require_proof: false },
      phases: { implementation: { parallel_devs: 8 }, delivery: { enabled: false } },
    },
    run: { runtime: "command", command: ["sh", "-c", agent], test: "true" },
  };
  const box = sandbox();
  const root = box.project({ ...longPlan(stories), "swarm.yaml": JSON.stringify(settings) });
  box.commit(root);
  const observed = observe(box, root, "run", "--json");
  const { branch } = JSON.parse(observed.output);
  assert.equal(box.exec(root, "git", ["ls-tree", "--name-only", branch]).match(/^story-/gm).length, stories);
  return observed;
}
