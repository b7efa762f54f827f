import { posix } from "node:path";
import { commitTree } from "@bmad/git";
import { bullets, type PlanTask } from "@bmad/planner";
import type { Action, ActionResult } from "../../engine/effects.js";
import { isReviewed } from "../../engine/kinds.js";
import { factsOf } from "../../engine/results.js";
import { commandsOf, type EngineState, recordOf, workOf } from "../../engine/state.js";
import { hasTests, requiredSteps } from "../../engine/steps.js";
import { taskOf } from "../../engine/tasks.js";
import type { Combination } from "../../executor/jobs.js";
import { holdWork } from "../../executor/refs.js";
import { editTree } from "../../executor/trees.js";
import { accept, type Claim } from "../../gates/accept.js";
import { WAIVER_TRAILER } from "../../gates/waivers.js";
import { advanceBranch } from "../branch.js";
import { makeCommit, subjectOf } from "../commits.js";
import type { ActionInput } from "./input.js";

/** The task's work on top of `parent`. */
async function combineWith({ state, task, context, scope }: ActionInput, parent: string): Promise<Combination> {
  const { base, commit } = workOf(state, task.id);
  if (commit === base || parent === base) {
    return { tree: `${commit === base ? parent : commit}^{tree}`, conflicts: [], binary: {} };
  }
  const { generate, allowFiles } = state.spec.settings;
  const job = { ...scope.job, ours: parent, theirs: commit, setup: commandsOf(state, task.id).setup };
  return context.executor.combine({ ...job, generate, allowFiles }, scope.watch);
}

function claimOf(state: EngineState, task: PlanTask): Claim {
  const record = recordOf(state, task.id);
  return { ...record, steps: requiredSteps(task, state.spec.settings, record) };
}

/** Makes the commit that would land the task on `parent`: its work, with our records of it. */
export async function stack(input: ActionInput, parent: string): Promise<ActionResult> {
  const { state, task, context, repo, plan, scope } = input;
  // The tests on top of `parent` are yet to come, and `land` asks about them.
  const verdict = accept(claimOf(state, task));
  if (!verdict.accepted) return { type: "unjudged", step: verdict.step, reason: verdict.reason };
  const clash = await plan.publish(task);
  if (clash !== undefined) {
    return {
      type: "rejected",
      reason: `${clash} was edited meanwhile, so the task starts again from the edited file.`,
    };
  }
  const { base, commit } = workOf(state, task.id);
  const combination = await combineWith(input, parent);
  const { tree, conflicts, ordered = [] } = combination;
  if (scope.watch.signal.aborted) return { type: "aborted" };
  if (conflicts.length > 0) return { type: "conflict", paths: conflicts };
  if (ordered.length > 0 && isReviewed(task)) return { type: "conflict", paths: ordered, needsReview: true };
  const files = await plan.record(state, task, verdict, tree);
  const hasWork = commit !== base && factsOf(recordOf(state, task.id)).paths?.length !== 0;
  if (!hasWork && files.length === 0) return { type: "stacked", commit: parent };
  const recorded = files.length > 0 ? await editTree(repo, context.folder, tree, { files }) : tree;
  // Only a story has a file of evidence, which is where `prove` would find its waiver.
  const waiver =
    !task.story && verdict.proof?.verdict === "waived" ? [`${WAIVER_TRAILER}: Its reviewer excused it.`] : [];
  const candidate = await makeCommit(context, recorded, {
    parents: [parent],
    subject: subjectOf(task, state.spec.intent, hasWork),
    trailers: [`Swarm-Run: ${state.spec.id}`, `Swarm-Task: ${task.id}`, ...waiver],
  });
  if (commit === base || parent === base) context.passes.share(commit === base ? parent : commit, candidate);
  return { type: "stacked", commit: candidate, settled: settledIn(combination) };
}

function settledIn({ settled = [] }: Combination): string[] {
  return settled.map(({ path, how }) => `${path}: ${how}`);
}

export async function land(
  input: ActionInput,
  { tasks, from, to }: Extract<Action, { type: "land" }>,
): Promise<ActionResult> {
  const { state } = input;
  const landing = tasks.map((id) => taskOf(state, id));
  for (const task of landing) {
    const parent = state.queue.find((entry) => entry.task === task.id)?.candidate?.parent ?? from;
    const isTested = hasTests({ ...state.spec.settings, test: commandsOf(state, task.id).test });
    const verdict = accept({ ...claimOf(state, task), parent: isTested ? parent : undefined });
    if (!verdict.accepted) throw new Error(`Task ${task.id} was about to land. ${verdict.reason}`);
  }
  if (to !== from) await advanceBranch(input, to, from);
  await input.plan.takeIn(landing, to);
  return { type: "passed" };
}

/** Puts protected files back and moves the work to the tip, as far as the last rejection asked for either. */
export async function prepare(input: ActionInput): Promise<ActionResult> {
  const { state, task, context, repo } = input;
  const record = recordOf(state, task.id);
  const { step = "work", rebase, restore = [], feedback, byUser } = record.rework ?? {};
  const base = rebase ? state.tip : workOf(state, task.id).base;
  const work = workOf(state, task.id);
  if (work.commit === work.base) return { type: "passed", update: { work: { base, commit: base } } };

  const combination = await combineWith(input, base);
  const { tree, conflicts, binary, oneSided = [], ordered = [] } = combination;
  const commitWithout = async (fullPaths: readonly string[]): Promise<string> => {
    const take = [{ from: base, paths: fullPaths.map((path) => posix.relative(`/${repo.prefix}`, `/${path}`)) }];
    const edited = fullPaths.length > 0 ? await editTree(repo, context.folder, tree, { take }) : tree;
    return commitTree(repo.git, edited, { parents: [base], message: `Work on ${task.id}` });
  };
  const commit = await commitWithout(restore);
  await holdWork(repo.git, state.spec.id, task.id, commit);
  if (base === work.base) return { type: "passed", update: { work: { base, commit } } };

  // A conflict with no markers can be left as it is and show in no diff, so then the whole work is reviewed again.
  const isPartlyReviewed =
    conflicts.length + ordered.length > 0 && oneSided.length === 0 && factsOf(record).review?.verdict === "approve";
  const approved = isPartlyReviewed && (ordered.length > 0 ? await commitWithout([...restore, ...ordered]) : commit);
  const update = {
    work: { base, commit },
    conflict: { binary, approved: approved || undefined },
    settled: [...new Set([...(record.settled ?? []), ...settledIn(combination)])],
    ...(conflicts.length > 0 && { rework: { step, byUser, feedback: `${feedback}\n\n${howToResolve(combination)}` } }),
  };
  return { type: "passed", update };
}

function howToResolve({ conflicts, oneSided = [], clashes = [] }: Combination): string {
  const unmarked = oneSided.map(
    (path) => `${path}: one side deleted or moved it and the other changed it, so it has no markers`,
  );
  return [
    `Your working folder now holds your work on top of all that was merged meanwhile. Resolve the conflicts in ${conflicts.join(", ")}, so that both sides' behaviour is kept.`,
    bullets([...unmarked, ...clashes.map(({ path, reason }) => `${path}: ${reason}`)]),
  ]
    .filter(Boolean)
    .join("\n\n");
}
