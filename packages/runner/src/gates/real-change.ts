import { kindOf } from "../engine/kinds.js";
import { type Gate, PASSED, type TaskChange } from "./gate.js";
import { isWithin } from "./protection.js";

const SAYS_IT_EXISTS =
  /\balready (been |fully |completely )*(exists?|implemented|built|done|there|present|in place|satisfied|met)\b|\b(exists?|implemented|built|there) already\b/i;

/** An idle agent is never done, whatever it says. Notes in a story's file are not work. */
export const realChange: Gate = {
  steps: ["check"],
  judge(change) {
    const { task, files, account } = change;
    const { edits, mayChangeNothing } = kindOf(task);
    if (edits !== "code" || mayChangeNothing || files.some(({ path }) => !isStoryFile(change, path))) return PASSED;
    if (change.account?.disputed?.length && task.scenarios) return PASSED;
    const hint = "Build it first. If its work is in an earlier commit, name the one before that with --base.";
    const rejection = { passed: false, code: "no-change", hint, reason: "It changed nothing." } as const;
    if (!account?.exists && !SAYS_IT_EXISTS.test(account?.notes ?? "")) {
      return task.alreadyBuilt && account?.notes === undefined ? PASSED : rejection;
    }
    // Its reviewer judges whether the old code meets the new wording.
    if (task.rebuilds && task.reviewer) return PASSED;
    const remedy =
      task.story && ` To have it tested and reviewed as built: \`bmad-swarm run --story ${task.story} --built\`.`;
    return {
      ...rejection,
      final: true,
      reason: `It changed nothing, and says that the work exists already.${remedy ?? ""}`,
    };
  },
};

function isStoryFile({ protection: { stored } }: TaskChange, path: string): boolean {
  if (!stored) return false;
  const isNote = path.endsWith(".md") && isWithin(path, stored.layout.stories);
  return isNote || stored.plan.stories.some(({ storyFile }) => storyFile?.path === path);
}
