import { counted } from "@bmad/core";
import { branchTip, currentBranch, forkPoint, holdsChanges, isAncestor, resolveCommit } from "@bmad/git";
import type { Publication } from "../engine/publication.js";
import type { RunSpec, StreamTarget } from "../engine/spec.js";
import type { EngineState } from "../engine/state.js";
import { type Repo, shortHash } from "../repo.js";
import { showsLanding } from "./landed.js";
import { findRun, loadRuns, viewRun } from "./runs.js";
import type { RunView } from "./view.js";

/** The branch that runs are cut from, and the plan that they build. */
export type RunBase = Pick<RunSpec, "base" | "stream">;

export async function presentBase({ git }: Repo, stream: StreamTarget | undefined): Promise<RunBase> {
  return { base: stream?.branch ?? (await currentBranch(git)) ?? null, stream };
}

export function baseName({ prefix }: Repo, { base, stream }: RunBase): string {
  return shortHash(JSON.stringify([prefix, base, stream?.name]));
}

export function latestRunFrom(repo: Repo, base: RunBase): Promise<EngineState | undefined> {
  return findRun(repo, ({ spec }) => baseName(repo, spec) === baseName(repo, base));
}

/** `undefined` in a repository that has no commit yet. */
export function headOf({ git }: Repo, { base }: RunBase): Promise<string | undefined> {
  return base === null ? resolveCommit(git, "HEAD") : branchTip(git, base);
}

/** The newest commit of `tip`'s history that the user's branch has ever held, as far as its reflog remembers. */
export function lastTaken({ git }: Repo, { base }: RunBase, tip: string): Promise<string | undefined> {
  return forkPoint(git, base === null ? "HEAD" : `refs/heads/${base}`, tip);
}

/**
 * The tip of a run's branch, if its work still waits. Work that the user took and then reset away does not: they have
 * thrown it out.
 */
export async function waitingTip(
  repo: Repo,
  state: EngineState,
  head: string | undefined,
): Promise<string | undefined> {
  const { git } = repo;
  const { spec, merge, discarded } = state;
  const tip = discarded ? undefined : await branchTip(git, spec.branch);
  if (tip === undefined || head === undefined) return tip;
  if (tip === head || (merge?.merged && tip === state.tip)) return undefined;
  if (!(await isAncestor(git, head, tip)) && (await hasLanded(repo, state, head, tip))) return undefined;
  return (await lastTaken(repo, spec, tip)) === tip ? undefined : tip;
}

/** Whether `head` has the work of a run whose branch is at `tip`, by a merge, a squash or a rebase. */
export async function hasLanded(repo: Repo, state: EngineState, head: string, tip: string): Promise<boolean> {
  return (await holdsChanges(repo.git, head, tip)) || showsLanding(repo, state, head, tip);
}

/** What the last run that pushed this run's branch knew. */
export async function publicationOf(repo: Repo, state: EngineState): Promise<Publication> {
  const pushedIt = ({ spec, publication }: EngineState): boolean => spec.branch === state.spec.branch && !!publication;
  return state.publication ?? (await findRun(repo, pushedIt))?.publication ?? {};
}

export interface WaitingWork {
  run: string;
  status: RunView["status"];
  branch: string;
  /** The stories that are done there. */
  done: string[];
  /** The open decisions' ids. */
  decisions: string[];
  /** The command that takes the work further. */
  command: string;
  message: string;
  /** The branch has been pushed, so its pull request takes it further. */
  pushed?: boolean;
}

/** A run whose work the user's branch has, and whose own branch is still there. */
export interface LandedWork {
  run: string;
  /** The command that clears it away. */
  command: string;
}

export interface LastWork {
  waiting?: WaitingWork;
  landed?: LandedWork;
}

/** What became of the last run from the user's branch. */
export async function findLastWork(repo: Repo, stream: StreamTarget | undefined): Promise<LastWork> {
  return lastWorkFrom(repo, await presentBase(repo, stream));
}

export async function lastWorkFrom(repo: Repo, base: RunBase): Promise<LastWork> {
  const state = await latestRunFrom(repo, base);
  if (!state || state.discarded) return {};
  const view = await viewRun(repo, state);
  const isOpen = view.interrupted || view.status === "running" || view.status === "waiting";
  const head = await headOf(repo, base);
  if (isOpen || (await waitingTip(repo, state, head))) return { waiting: await describeWaiting(repo, state, view) };
  return (await isLanded(repo, state, head))
    ? { landed: { run: view.id, command: `bmad-swarm discard ${view.id}` } }
    : {};
}

/** Whether the run's branch has work on it, all of which `head` has. */
export async function isLanded(repo: Repo, state: EngineState, head: string | undefined): Promise<boolean> {
  const tip = await branchTip(repo.git, state.spec.branch);
  return head !== undefined && tip !== undefined && tip !== state.spec.start && hasLanded(repo, state, head, tip);
}

/** What to do about a branch that has been pushed, as far as can be told with no network. */
async function pullRequestStep(
  repo: Repo,
  state: EngineState,
): Promise<{ command: string; where: string } | undefined> {
  const { remote, base, url, number, pushed, problem } = await publicationOf(repo, state);
  const tip = await branchTip(repo.git, state.spec.branch);
  const fetched = pushed && (await resolveCommit(repo.git, `refs/remotes/${remote}/${base}`));
  if (tip && fetched && (await hasLanded(repo, state, fetched, tip))) {
    return { command: "git pull", where: `is merged into ${remote}/${base}` };
  }
  if (state.end?.status !== "done" || !(pushed || problem)) return undefined;
  if (problem || pushed !== tip) {
    return {
      command: `bmad-swarm resume ${state.spec.id} --pr`,
      where: `is done, and ${number ? "its pull request is not up to date" : "has no pull request yet"}`,
    };
  }
  const revise = number ? `, whose review \`bmad-swarm revise\` answers` : "";
  return {
    command: "git pull",
    where: `is done, and waits in ${number ? url : `${remote}`}${revise}. Once it is merged`,
  };
}

async function describeWaiting(repo: Repo, state: EngineState, view: RunView): Promise<WaitingWork> {
  const { id, status, branch, interrupted, decisions } = view;
  const stories: RunView["stories"] = [];
  for await (const run of loadRuns(repo)) {
    if (run.spec.branch === branch) stories.unshift(...(await viewRun(repo, run)).stories);
  }
  const commands = {
    done: `git merge ${branch}`,
    running: `bmad-swarm logs --run ${id}`,
    waiting: decisions.length > 0 ? `bmad-swarm decide --run ${id}` : `bmad-swarm resume ${id}`,
    failed: `bmad-swarm resume ${id}${interrupted ? "" : " --retry"}`,
    cancelled: `bmad-swarm resume ${id}`,
  };
  const done = stories.filter((story) => story.status === "done").map((story) => story.id);
  const pull = await pullRequestStep(repo, state);
  const command = pull?.command ?? commands[status];
  const where = {
    done: "is done",
    running: "is under way",
    waiting: "waits for you",
    failed: interrupted ? "was interrupted" : "failed",
    cancelled: "was cancelled",
  };
  const built = done.length > 0 ? `, with ${counted(done.length, "story", "stories")} done,` : "";
  const message = pull
    ? `Run ${id} ${pull.where}: \`${command}\`.`
    : `Run ${id} ${where[status]}, and its work waits${built} on branch ${branch}: \`${command}\`.`;
  return {
    run: id,
    status,
    branch,
    done,
    decisions: decisions.map((decision) => decision.id),
    command,
    message,
    ...(pull && { pushed: true }),
  };
}
