import type { SharedRecords } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { holdsChanges, isAncestor, mergeBase } from "@bmad/git";
import { makeCommit } from "../driver/commits.js";
import { type Context, type JobScope, runCommand, runWithRetries } from "../driver/context.js";
import type { Commands, Settings } from "../engine/spec.js";
import type { CommandResult } from "../executor/jobs.js";
import { lastTaken } from "../history/waiting.js";
import { filesAt, loadPlanFrom, type PlanHome } from "../plan/load.js";
import type { Repo } from "../repo.js";

export interface CatchUp extends PlanHome {
  branch: string;
  tip: string;
  base: string | null;
  /** Where the user's branch is now. */
  head: string | undefined;
  commands: Commands & Pick<Settings, "checks" | "generate" | "allowFiles">;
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
    // No reviewer is at hand to judge the order of two additions.
    const open = [...conflicts, ...ordered].map((path) => {
      const clash = clashes.find((each) => each.path === path);
      return clash ? `${path} (${clash.reason})` : path;
    });
    if (open.length > 0) return { code: "branches-conflict", problem: `they conflict in ${open.join(", ")}.` };
    const subject = { type: "chore", title: `Merge ${theirs} into ${branch}`, story: "merge" } as const;
    commit = await makeCommit(context, tree, { parents: [tip, head], subject });
  }
  const { setup, test: command } = sides.commands;
  const tests =
    command === undefined
      ? undefined
      : await runWithRetries(context, scope, { label: "The tests", commit, setup, command });
  const result = tests?.failure === undefined ? await brokenCheck(context, scope, commit, sides) : tests;
  if (!result) return { commit };
  return { code: "merged-tests-fail", problem: `they fail together. ${result.failure}\n${result.output.trimEnd()}` };
}

/** The first check that each side passes, and `commit` does not. */
async function brokenCheck(
  context: Context,
  scope: JobScope,
  commit: string,
  { commands, tip, head }: CatchUp & { head: string },
): Promise<CommandResult | undefined> {
  for (const [name, command] of Object.entries(commands.checks ?? {})) {
    const runAt = (at: string): Promise<CommandResult> =>
      runCommand(context, scope, { label: `The ${name} check`, commit: at, setup: commands.setup, command });
    const result = await runAt(commit);
    if (result.failure && !(await runAt(head)).failure && !(await runAt(tip)).failure) return result;
  }
  return undefined;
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
