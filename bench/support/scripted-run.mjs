import assert from "node:assert/strict";
import { observeRun } from "./measure.mjs";
import { longPlan } from "./plans.mjs";
import { sandbox } from "./sandbox.mjs";

/** Observes a run with real git, instant tests and a shell script for an agent, so that what is measured is the runner. */
export async function scriptedRun(
  stories,
  { chatter = "true", files, chained, parallel = 8, setup, box = sandbox(), meanwhile },
) {
  const agent = `${chatter}
if [ "$BMAD_AGENT" = reviewer ]
then echo '{"verdict": "approve", "findings": []}' > "$BMAD_RESULT"
else echo built > "story-$BMAD_STORY.txt"
fi`;
  const settings = {
    methodology: {
      quality: { require_proof: false },
      phases: { implementation: { parallel_devs: parallel }, delivery: { enabled: false } },
    },
    run: { runtime: "command", command: ["sh", "-c", agent], test: "true", setup },
  };
  const root = box.project({ ...files, ...longPlan(stories, { chained }), "swarm.yaml": JSON.stringify(settings) });
  box.commit(root);
  const observed = await observeRun(box, root, { meanwhile });
  const built = box.exec(root, "git", ["ls-tree", "--name-only", observed.run.branch]);
  assert.equal(built.match(/^story-/gm).length, stories);
  return observed;
}
