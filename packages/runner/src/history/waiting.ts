import { branchTip, currentBranch, forkPoint, holdsChanges, isAncestor, resolveCommit } from "@bmad/git";
import type { Publication } from "../engine/publication.js";
import type { RunSpec, StreamTarget } from "../engine/spec.js";
import type { EngineState } from "../engine/state.js";
import { type Site, shortHash } from "../site.js";
import { showsLanding } from "./landed.js";
import { findRun, loadRuns, viewRun } from "./runs.js";
import type { RunView } from "./view.js";

/** The branch that runs are cut from, and the plan that they build. */
export type RunBase = Pick<RunSpec, "base" | "stream">;

export async function presentBase({ git }: Site, stream: StreamTarget | undefined): Promise<RunBase> {
  return { base: stream?.branch ?? (await currentBranch(git)) ?? null, stream };
}

export function baseName({ prefix }: Site, { base, stream }: RunBase): string {
  return shortHash(JSON.stringify([prefix, base, stream?.name]));
}

export function latestRunFrom(site: Site, base: RunBase): Promise<EngineState | undefined> {
  return findRun(site, ({ spec }) => baseName(site, spec) === baseName(site, base));
}

/** `undefined` in a repository that has no commit yet. */
export function headOf({ git }: Site, { base }: RunBase): Promise<string | undefined> {
  return base === null ? resolveCommit(git, "HEAD") : branchTip(git, base);
}

/** The newest commit of `tip`'s history that the user's branch has ever held, as far as its reflog remembers. */
export function lastTaken({ git }: Site, { base }: RunBase, tip: string): Promise<string | undefined> {
  return forkPoint(git, base === null ? "HEAD" : `refs/heads/${base}`, tip);
}

/**
 * The tip of a run's branch, if its work still waits. Work that the user took and then reset away does not: they have
 * thrown it out.
 */
export async function waitingTip(
  site: Site,
  state: EngineState,
  head: string | undefined,
): Promise<string | undefined> {
  const { git } = site;
  const { spec, merge, discarded } = state;
  const tip = discarded ? undefined : await branchTip(git, spec.branch);
  if (tip === undefined || head === undefined) return tip;
  if (tip === head || (merge?.merged && tip === state.tip)) return undefined;
  if (!(await isAncestor(git, head, tip)) && (await hasLanded(site, state, head, tip))) return undefined;
  return (await lastTaken(site, spec, tip)) === tip ? undefined : tip;
}

/** Whether `head` has the work of a run whose branch is at `tip`, by a merge, a squash or a rebase. */
export async function hasLanded(site: Site, state: EngineState, head: string, tip: string): Promise<boolean> {
  return (await holdsChanges(site.git, head, tip)) || showsLanding(site, state, head, tip);
}

/** What the last run that pushed this run's branch knew. */
export async function publicationOf(site: Site, state: EngineState): Promise<Publication> {
  const pushedIt = ({ spec, publication }: EngineState): boolean => spec.branch === state.spec.branch && !!publication;
  return state.publication ?? (await findRun(site, pushedIt))?.publication ?? {};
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

/** The last run from the user's branch, if it is unfinished or its work is not merged. */
export async function findWaitingWork(site: Site, stream: StreamTarget | undefined): Promise<WaitingWork | undefined> {
  return (await findLastWork(site, stream)).waiting;
}

export async function findLastWork(site: Site, stream: StreamTarget | undefined): Promise<LastWork> {
  const base = await presentBase(site, stream);
  const state = await latestRunFrom(site, base);
  if (!state || state.discarded) return {};
  const view = await viewRun(site, state);
  const isOpen = view.interrupted || view.status === "running" || view.status === "waiting";
  const head = await headOf(site, base);
  if (isOpen || (await waitingTip(site, state, head))) return { waiting: await describeWaiting(site, state, view) };
  return (await isLanded(site, state, head))
    ? { landed: { run: view.id, command: `bmad-swarm discard ${view.id}` } }
    : {};
}

/** Whether the run's branch has work on it, all of which `head` has. */
export async function isLanded(site: Site, state: EngineState, head: string | undefined): Promise<boolean> {
  const tip = await branchTip(site.git, state.spec.branch);
  return head !== undefined && tip !== undefined && tip !== state.spec.start && hasLanded(site, state, head, tip);
}

/** What to do about a branch that has been pushed, as far as can be told with no network. */
async function pullRequestStep(
  site: Site,
  state: EngineState,
): Promise<{ command: string; where: string } | undefined> {
  const { remote, base, url, number, pushed, problem } = await publicationOf(site, state);
  const tip = await branchTip(site.git, state.spec.branch);
  const fetched = pushed && (await resolveCommit(site.git, `refs/remotes/${remote}/${base}`));
  if (tip && fetched && (await hasLanded(site, state, fetched, tip))) {
    return { command: "git pull", where: `is merged into ${remote}/${base}` };
  }
  if (state.end?.status !== "done" || !(pushed || problem)) return undefined;
  if (problem || pushed !== tip) {
    return {
      command: `bmad-swarm resume ${state.spec.id} --pr`,
      where: "is done, and its pull request is not up to date",
    };
  }
  const revise = number ? `, whose review \`bmad-swarm revise\` answers` : "";
  return {
    command: "git pull",
    where: `is done, and waits in ${number ? url : `${remote}`}${revise}. Once it is merged`,
  };
}

async function describeWaiting(site: Site, state: EngineState, view: RunView): Promise<WaitingWork> {
  const { id, status, branch, interrupted, decisions } = view;
  const stories: RunView["stories"] = [];
  for await (const run of loadRuns(site)) {
    if (run.spec.branch === branch) stories.unshift(...(await viewRun(site, run)).stories);
  }
  const commands = {
    done: `git merge ${branch}`,
    running: `bmad-swarm logs --run ${id}`,
    waiting: decisions.length > 0 ? `bmad-swarm decide --run ${id}` : `bmad-swarm resume ${id}`,
    failed: `bmad-swarm resume ${id}${interrupted ? "" : " --retry"}`,
    cancelled: `bmad-swarm resume ${id}`,
  };
  const done = stories.filter((story) => story.status === "done").map((story) => story.id);
  const pull = await pullRequestStep(site, state);
  const command = pull?.command ?? commands[status];
  const where = {
    done: "is done",
    running: "is under way",
    waiting: "waits for you",
    failed: interrupted ? "was interrupted" : "failed",
    cancelled: "was cancelled",
  };
  const built = done.length > 0 ? `, with ${done.length} ${done.length === 1 ? "story" : "stories"} done,` : "";
  const message = pull
    ? `Run ${id} ${pull.where}: \`${command}\`.`
    : `Run ${id} ${where[status]}, and its work waits${built} on branch ${branch}: \`${command}\`.`;
  return { run: id, status, branch, done, decisions: decisions.map((decision) => decision.id), command, message };
}
