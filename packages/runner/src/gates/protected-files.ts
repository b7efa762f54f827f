import { kindOf } from "../engine/kinds.js";
import { type ChangedFile, type Gate, PASSED, type TaskChange, type Verdict } from "./gate.js";
import { findProtected, planChanges } from "./protection.js";

/** Code may not change what judges it: the settings, the agents' programs, the plan, or the record of what is done. */
export const protectedFiles: Gate = {
  steps: ["check"],
  judge(change) {
    const { task, files, protection, settings } = change;
    if (kindOf(task).edits !== "code") return PASSED;
    const guarded = new Set([
      ...findProtected(
        files.map(({ path }) => path),
        { ...protection, story: task.story },
      ),
      // The reviewer is started from this very work, so its program is not the developer's to change.
      ...(settings.program ?? []),
    ]);
    // What it does to the rest of such a file is judged by its meaning.
    const reworded = change.rewords ? change.stored.plan.stories.filter(({ id }) => change.rewords?.includes(id)) : [];
    for (const { file, storyFile } of reworded) {
      if (file !== change.stored.plan.sprint?.path) guarded.delete(file);
      if (storyFile) guarded.delete(storyFile.path);
    }
    const touched = files.filter(({ path }) => guarded.has(path));
    if (touched.length === 0) return judgePlan(change);
    return putBack(`It changed protected files: ${touched.map(({ path }) => path).join(", ")}.`, touched);
  },
};

function judgePlan({ plans, files, excused = [], rewords = [] }: TaskChange): Verdict {
  if (!plans) return PASSED;
  const { before, after } = plans;
  const reworded = after.plan.stories
    .filter(({ id, criteria }) => rewords.includes(id) && criteria.length > 0)
    .flatMap(({ id }) => [`story ${id}`, `the details of ${id}`]);
  const changed = planChanges(before.plan, after.plan).filter((name) => ![...excused, ...reworded].includes(name));
  if (changed.length === 0) return PASSED;
  const documents = files.filter(({ path }) => mayHoldPlan(path));
  const inPlan = documents.filter(({ path }) => before.files.includes(path) || after.files.includes(path));
  return putBack(`It changed the plan: ${changed.slice(0, 10).join(", ")}.`, inPlan.length > 0 ? inPlan : documents);
}

export function mayHoldPlan(path: string): boolean {
  return /\.(md|ya?ml|toml)$/i.test(path);
}

export function putBack(reason: string, files: readonly ChangedFile[]): Verdict {
  return {
    passed: false,
    code: "protected-change",
    reason,
    hint: "Undo that. If the change is the user's own, they can commit it first.",
    restore: files.map(({ fullPath }) => fullPath),
  };
}
