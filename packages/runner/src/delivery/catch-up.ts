import type { SharedRecords } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { holdsChanges, isAncestor, mergeBase } from "@bmad/git";
import { detectAt, withAdditions } from "../driver/baseline/additions.js";
import { withNewServices } from "../driver/baseline/services.js";
import { jobRunner } from "../driver/change.js";
import { makeCommit } from "../driver/commits.js";
import { type Context, type JobScope, runCommand } from "../driver/context.js";
import { judgeSteps } from "../driver/reruns.js";
import type { Commands, Settings } from "../engine/spec.js";
import { accept } from "../gates/accept.js";
import { lastTaken } from "../history/waiting.js";
import { fixTask } from "../plan/fixes.js";
import { filesAt, loadPlanFor, loadPlanFrom, type PlanHome, protectionOf } from "../plan/load.js";
import type { Repo } from "../repo.js";

export interface CatchUp extends PlanHome {
  branch: string;
  tip: string;
  base: string | null;
  /** Where the user's branch is now. */
  head: string | undefined;
  commands: Commands & Pick<Settings, "checks" | "generate" | "allowFiles" | "baseline">;
}

/** A tested commit that holds both the run's branch and what the user has committed since. It moves no branch. */
export async function catchUp(context: Context, scope: JobScope, sides: CatchUp): Promise<string> {
  const { repo } = context;
  const { branch, tip, base, head } = sides;
  if (head === undefined) return tip;
  await refuseDropped(repo, { ...sides, head });
  if (await isAncestor(repo.git, head, tip)) return tip;
  const theirs = base ?? "HEAD";
  const joined = await joinTested(context, scope, { ...sides, head, theirs });
  if ("commit" in joined) return joined.commit;
  const { code, problem } = joined;
  const unrelated = (await mergeBase(repo.git, head, tip)) === undefined ? "--allow-unrelated-histories " : "";
  throw new BmadError(code, `${theirs} has moved since ${branch} was cut from it, and ${problem}`, {
    hint: `Merge them yourself with \`git merge ${unrelated}${branch}\`, or give the run's work up with \`bmad-swarm discard\`.`,
  });
}

/** Merges `head`, whose name is `theirs`, into `tip`, and tests the result. `problem` ends a sentence about the two. */
export async function joinTested(
  context: Context,
  scope: JobScope,
  sides: CatchUp & { head: string; theirs: string },
): Promise<{ commit: string } | { code: string; problem: string }> {
  const { repo, executor } = context;
  const { branch, tip, head, theirs } = sides;
  let commit = head;
  if (!(await isAncestor(repo.git, tip, head))) {
    const job = { ...scope.job, ours: tip, theirs: head, records: await recordsAt(repo, tip, sides) };
    const { setup, generate, allowFiles } = sides.commands;
    const combination = await executor.combine({ ...job, setup, generate, allowFiles }, scope.watch);
    const { tree, conflicts, ordered = [], clashes = [] } = combination;
    // There is no reviewer here to judge the order of two additions, so that counts as a conflict.
    const open = [...conflicts, ...ordered].map((path) => {
      const clash = clashes.find((each) => each.path === path);
      return clash ? `${path} (${clash.reason})` : path;
    });
    if (open.length > 0) return { code: "branches-conflict", problem: `they conflict in ${open.join(", ")}.` };
    const subject = { type: "chore", title: `Merge ${theirs} into ${branch}`, story: "merge" } as const;
    commit = await makeCommit(context, tree, { parents: [tip, head], subject });
  }
  const problem = await problemOf(context, scope, { ...sides, commit });
  return problem === undefined ? { commit } : { code: "merged-tests-fail", problem: `they fail together. ${problem}` };
}

/** Why `commit`, which puts a run's work on top of `head`, may not land. It is judged as a candidate of the queue is. */
export async function problemOf(
  context: Context,
  scope: JobScope,
  sides: PlanHome & Pick<CatchUp, "commands"> & { head: string; commit: string },
): Promise<string | undefined> {
  const { repo } = context;
  const { head, commit, stream } = sides;
  const given = sides.commands;
  const found = given.test === undefined ? [] : [await detectAt(context, commit)];
  const commands = withAdditions(given, given, found);
  const work = { base: head, commit };
  const stored = await loadPlanFor(await filesAt(repo, commit), sides);
  const change = {
    ...work,
    // Each side's changes have been judged, or are the user's own.
    files: [],
    patch: "",
    facts: {},
    task: fixTask("catch-up", "", false),
    settings: { ...sides.settings, checks: given.checks, requireTests: false },
    commands,
    stored,
    protection: protectionOf(stored, stream),
    scratch: repo.scratch,
  };
  const job = {
    ...scope.job,
    ...(await withNewServices(context, { ...scope.job, baseline: given.baseline }, stored.plan, found)),
  };
  const run = jobRunner(repo, (request) => runCommand(context, { ...scope, job }, request), context.executor);
  const { verdict, results } = await judgeSteps(["merge"], change, run, scope.watch.signal);
  if (!verdict.passed) return `${verdict.reason}\n${verdict.detail ?? ""}`.trimEnd();
  const accepted = accept({ steps: ["merge"], work, parent: head, results });
  return accepted.accepted ? undefined : accepted.reason;
}

async function recordsAt(repo: Repo, commit: string, home: PlanHome): Promise<SharedRecords | undefined> {
  if (home.stream) return undefined;
  const { sprintStatus, dependencies, decisionLog } = (await loadPlanFrom(await filesAt(repo, commit), home)).layout;
  return { sprintStatus, dependencies, decisionLog };
}

/** A merge would bring back what the user has since reset, amended or rebased away, which may be a leaked secret. */
async function refuseDropped(
  repo: Repo,
  { branch, tip, base, head }: Omit<CatchUp, "commands"> & { head: string },
): Promise<void> {
  const { git } = repo;
  const fork = await lastTaken(repo, { base }, tip);
  if (fork === undefined || fork === head) return;
  const theirs = ["--no-merges", `${head}..${fork}`];
  const dropped = (await git.run(["rev-list", "--max-count=1", ...theirs])).slice(0, 12);
  if (dropped === "" || (await holdsChanges(git, head, dropped))) return;
  const onto = base ?? head.slice(0, 12);
  throw new BmadError("history-rewritten", `${branch} is built on commit ${dropped}, which ${onto} no longer has.`, {
    hint: `Move the work with \`git rebase --onto ${onto} ${dropped} ${branch}\`, go back with \`git checkout ${onto}\`, and run this again. Or give the work up with \`bmad-swarm discard\`.`,
    kind: "conflict",
  });
}
