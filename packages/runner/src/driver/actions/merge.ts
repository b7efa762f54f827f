import { posix } from "node:path";
import { commitTree } from "@bmad/git";
import type { Action, ActionResult } from "../../engine/effects.js";
import type { TaskFacts } from "../../engine/events.js";
import { recordOf, workOf } from "../../engine/state.js";
import { taskOf } from "../../engine/tasks.js";
import type { Combination } from "../../executor/jobs.js";
import { holdWork } from "../../executor/refs.js";
import { editTree } from "../../executor/trees.js";
import { advanceBranch } from "../branch.js";
import { makeCommit, subjectOf } from "../commits.js";
import type { ActionInput } from "./input.js";

/** The task's work on top of `parent`. */
async function combineWith({ state, task, context, scope }: ActionInput, parent: string): Promise<Combination> {
  const { base, commit } = workOf(state, task.id);
  if (commit === base || parent === base) {
    return { tree: `${commit === base ? parent : commit}^{tree}`, conflicts: [], binary: {} };
  }
  return context.executor.combine({ ...scope.job, ours: parent, theirs: commit }, scope.watch);
}

/** Makes the commit that would land the task on `parent`: its work, with our records of it. */
export async function stack(input: ActionInput, parent: string): Promise<ActionResult> {
  const { state, task, context, repo, plan, scope } = input;
  const clash = await plan.publish(task);
  if (clash !== undefined) {
    return { type: "refused", reason: `${clash} was edited meanwhile, so the task starts again from the edited file.` };
  }
  const { base, commit } = workOf(state, task.id);
  const { tree, conflicts } = await combineWith(input, parent);
  if (scope.watch.signal.aborted) return { type: "aborted" };
  if (conflicts.length > 0) return { type: "conflict", paths: conflicts };
  const files = await plan.record(state, task, tree);
  const hasWork = commit !== base && recordOf(state, task.id).facts.paths?.length !== 0;
  if (!hasWork && files.length === 0) return { type: "stacked", commit: parent };
  const recorded = files.length > 0 ? await editTree(repo, context.folder, tree, { files }) : tree;
  const candidate = await makeCommit(context, recorded, {
    parents: [parent],
    subject: subjectOf(task, state.spec.intent, hasWork),
    trailers: [`Swarm-Run: ${state.spec.id}`, `Swarm-Task: ${task.id}`],
  });
  if (commit === base || parent === base) context.passes.share(commit === base ? parent : commit, candidate);
  return { type: "stacked", commit: candidate };
}

export async function land(
  input: ActionInput,
  { tasks, from, to }: Extract<Action, { type: "land" }>,
): Promise<ActionResult> {
  if (to !== from) await advanceBranch(input, to, from);
  await input.plan.takeIn(
    tasks.map((id) => taskOf(input.state, id)),
    to,
  );
  return { type: "passed" };
}

/** Puts protected files back and moves the work to the tip, as far as the last refusal asked for either. */
export async function prepare(input: ActionInput): Promise<ActionResult> {
  const { state, task, context, repo } = input;
  const { rebase, restore = [], review, feedback } = recordOf(state, task.id).facts;
  const base = rebase ? state.tip : workOf(state, task.id).base;
  const work = workOf(state, task.id);
  if (work.commit === work.base) return { type: "passed", facts: { base, commit: base } };

  const { tree, conflicts, binary, oneSided = [] } = await combineWith(input, base);
  const take = [{ from: base, paths: restore.map((path) => posix.relative(`/${repo.prefix}`, `/${path}`)) }];
  const restored = restore.length > 0 ? await editTree(repo, context.folder, tree, { take }) : tree;
  const commit = await commitTree(repo.git, restored, { parents: [base], message: `Work on ${task.id}` });
  await holdWork(repo.git, state.spec.id, task.id, commit);
  if (base === work.base) return { type: "passed", facts: { commit } };

  const isConflicted = conflicts.length > 0;
  // A conflict with no markers can be left as it is and show in no diff, so then the whole work is reviewed again.
  const facts: TaskFacts = {
    base,
    commit,
    binaryConflicts: binary,
    conflicted: isConflicted && oneSided.length === 0 && review?.verdict === "approve" ? commit : "",
  };
  const unmarked =
    oneSided.length > 0
      ? ` One side deleted or moved ${oneSided.join(", ")} and the other changed it, so it has no markers.`
      : "";
  const resolve = `Your working folder now holds your work on top of all that was merged meanwhile. Resolve the conflicts in ${conflicts.join(", ")}, so that both sides' behaviour is kept.${unmarked}`;
  return { type: "passed", facts: isConflicted ? { ...facts, feedback: `${feedback}\n\n${resolve}` } : facts };
}
