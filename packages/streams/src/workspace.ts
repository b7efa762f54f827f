import * as fs from "node:fs/promises";
import {
  loadPlan,
  type PlanOptions,
  type StoredPlan,
  type Stream,
  type Studio,
  type StudioProject,
} from "@bmad/artifact-store";
import { BmadError, ifExists, isBmadError } from "@bmad/core";
import { branchTip, currentBranch, findRepository, type Git, type Repository, resolveCommit } from "@bmad/git";
import { followWorktree } from "./moved-worktree.js";

/** A registered project, with all that its streams need. */
export interface Workspace {
  studio: Studio;
  project: StudioProject;
  /** Opened in the project's `repoPath`. */
  git: Git;
  /** Where the trunk keeps its plan, if not in the usual place. */
  planOptions?: PlanOptions;
  /** Set by `preparedFor`. */
  hasEvidence?: (stream: Stream) => Promise<boolean>;
}

export interface Trunk {
  /** `null` on a detached HEAD. */
  branch: string | null;
  commit: string;
}

export async function getStream(workspace: Workspace, name: string): Promise<Stream> {
  return followWorktree(workspace, await workspace.studio.streams.get({ project: workspace.project.name, name }));
}

export function checkActive(stream: Stream): void {
  if (stream.status === "active") return;
  throw new BmadError("stream-archived", `The stream "${stream.name}" is archived.`, {
    kind: "conflict",
    hint: `Bring it back with \`bmad-swarm stream restore ${stream.name}\`.`,
  });
}

/** Runs `work` on the stream as it is once no other process is changing the project's streams. */
export function withStream<T>(workspace: Workspace, name: string, work: (stream: Stream) => Promise<T>): Promise<T> {
  return workspace.studio.exclusively(workspace.project.name, async () => work(await getStream(workspace, name)));
}

export function loadTrunkPlan({ project, planOptions }: Workspace): Promise<StoredPlan> {
  return loadPlan(fs, project.repoPath, planOptions);
}

export async function checkRepoExists({ name, repoPath }: StudioProject): Promise<void> {
  if (await ifExists(fs.stat(repoPath))) return;
  throw new BmadError("repo-missing", `The project "${name}" is no longer at ${repoPath}.`, {
    kind: "conflict",
    hint: "If it has moved, run `bmad-swarm project add` in its new place.",
  });
}

/** Throws `no-git`, with the reason, where branches and worktrees cannot work. */
export async function requireRepository({ project, git }: Workspace): Promise<Repository> {
  await checkRepoExists(project);
  const repository = await findRepository(git).catch((error: unknown) => {
    if (!isBmadError(error, "git-unavailable")) throw error;
    throw noGit("git is not installed", "Install git and put it on PATH.");
  });
  if (!repository) throw noGit(`${project.repoPath} is not a git repository`, "Run `git init` there, and commit.");
  return repository;
}

/** The branch that `stream` was cut from, as it is now; or what the project has checked out, if that is unknown. */
export async function findTrunk({ git }: Workspace, stream?: Stream): Promise<Trunk> {
  const recorded = stream?.trunk?.branch;
  const tip = recorded ? await branchTip(git, recorded) : undefined;
  if (recorded && tip) return { branch: recorded, commit: tip };
  const [branch = null, commit] = await Promise.all([currentBranch(git), resolveCommit(git, "HEAD")]);
  if (commit === undefined) throw noGit("the repository has no commit yet", "Make a first commit.");
  return { branch, commit };
}

function noGit(reason: string, hint: string): BmadError {
  return new BmadError("no-git", `Worktrees and branches are not available: ${reason}.`, { kind: "conflict", hint });
}
