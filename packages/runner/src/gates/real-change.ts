import { kindOf } from "../engine/kinds.js";
import { type Change, type Gate, PASSED } from "./gate.js";
import { isWithin } from "./protection.js";

const SAYS_IT_EXISTS =
  /\balready (been |fully |completely )*(exists?|implemented|built|done|there|present|in place|satisfied|met)\b|\b(exists?|implemented|built|there) already\b/i;

/** An idle agent is never done, whatever it says. Notes in a story's file are not work. */
export const realChange: Gate = {
  steps: ["check"],
  judge(change) {
    const { task, files, facts } = change;
    const { edits, mayChangeNothing } = kindOf(task);
    if (edits !== "code" || mayChangeNothing || files.some(({ path }) => !isStoryFile(change, path))) return PASSED;
    const hint = "Build it first. If its work is in an earlier commit, name the one before that with --base.";
    const refusal = { passed: false, code: "no-change", hint, reason: "It changed nothing." } as const;
    if (!facts.exists && !SAYS_IT_EXISTS.test(facts.notes ?? "")) {
      return task.alreadyBuilt && !facts.feedback ? PASSED : refusal;
    }
    // Its reviewer judges whether the old code meets the new wording.
    if (task.rebuilds && task.reviewer) return PASSED;
    const remedy =
      task.story && ` To have it tested and reviewed as built: \`bmad-swarm run --story ${task.story} --built\`.`;
    return {
      ...refusal,
      final: true,
      reason: `It changed nothing, and says that the work exists already.${remedy ?? ""}`,
    };
  },
};

function isStoryFile({ protection: { stored } }: Change, path: string): boolean {
  if (!stored) return false;
  const isNote = path.endsWith(".md") && isWithin(path, stored.layout.stories);
  return isNote || stored.plan.stories.some(({ storyFile }) => storyFile?.path === path);
}
