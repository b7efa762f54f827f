import { commitTree } from "@bmad/git";
import { kindOf } from "../../engine/kinds.js";
import type { Work } from "../../engine/results.js";
import { holdWork } from "../../executor/refs.js";
import { editTree, readFiles } from "../../executor/trees.js";
import { mayHoldPlan } from "../../gates/protected-files.js";
import { statusesPutBack } from "../../plan/statuses-put-back.js";
import type { ActionInput } from "./input.js";
import { diffOf } from "./judge.js";

/** An agent's work without its changes to statuses. They are a habit and no fault, so they cost no attempt. */
export async function withStatusesPutBack(input: ActionInput, work: Work): Promise<Work> {
  const { state, task, context, repo, plan } = input;
  if (kindOf(task).edits !== "code") return work;
  const { base } = work;
  const paths = (await diffOf(input, work)).files.map(({ path }) => path).filter(mayHoldPlan);
  const plans = paths.length > 0 ? await plan.plansAt(base, work.commit) : undefined;
  if (!plans) return work;
  const { restore, files } = statusesPutBack(plans, task.story, paths, await readFiles(repo, work.commit, paths));
  if (restore.length + files.length === 0) return work;

  const tree = await editTree(repo, context.folder, work.commit, { take: [{ from: base, paths: restore }], files });
  const commit = await commitTree(repo.git, tree, { parents: [base], message: `Work on ${task.id}` });
  await holdWork(repo.git, state.spec.id, task.id, commit);
  const named = [...restore, ...files.map(({ path }) => path)].join(" and ");
  context.onNotice?.(`${task.id}: the statuses in ${named} were put back, at no cost.`);
  return { base, commit };
}
