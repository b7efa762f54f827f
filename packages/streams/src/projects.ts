import { readFile, realpath } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import {
  hideMarker,
  listArtifacts,
  markedName,
  type Stream,
  type Studio,
  type StudioProject,
  writeArtifact,
} from "@bmad/artifact-store";
import { BmadError, type Diagnostic, ifExists, isInside } from "@bmad/core";
import type { Git, Repository } from "@bmad/git";
import { holdRecordedCommits } from "./held-commits.js";
import { isInPlace, isProject, recordHistory, repositoryOf, sharesHistory } from "./identity.js";
import { followWorktree, hasLostWorktree } from "./moved-worktree.js";
import { carryStreams, checkCommitsArePresent, relinkWorktrees } from "./relink.js";
import { getStream, type Workspace } from "./workspace.js";

const MARKER = ".bmad-studio";

/** The registered project whose root is git's folder, or of which that folder is a worktree. */
export async function findProject(studio: Studio, git: Git): Promise<StudioProject | undefined> {
  const project =
    (await studio.projects.at(git.cwd)) ?? (await studio.projects.at(mainCheckout(git, await repositoryOf(git))));
  if (!project || (await isInPlace(studio, git, project))) return project;
  // It has moved here, or another repository has taken its place.
  return (await sharesHistory(studio, git, project)) === false ? undefined : project;
}

/**
 * Registers git's folder, or the main checkout if it is a worktree. If the project was known at another place, its
 * streams' worktrees are linked to it again.
 */
export async function registerProject(studio: Studio, git: Git, name?: string): Promise<StudioProject> {
  const repository = await repositoryOf(git);
  if (repository) await ignoreMarker(repository);
  const path = mainCheckout(git, repository);
  const root = git.at((await ifExists(realpath(path))) ?? path);
  const project = await studio.projects.add(path, name, (known) => isProject(studio, root, known));
  const main = repository && (await repositoryOf(root));
  if (!main) return hideMarker(project.repoPath).then(() => project);
  await relinkWorktrees(studio, main, project);
  await holdRecordedCommits(root, (await studio.streams.list({ project: project.name })).streams);
  return recordHistory(studio, root, project);
}

/** Takes a project off the list. Its streams come back when its repository is added again, wherever that is by then. */
export async function unregisterProject({ studio, git, project }: Workspace): Promise<void> {
  if (await isInPlace(studio, git, project)) await recordHistory(studio, git, project);
  await studio.projects.remove(project.name);
}

/** Points a project at git's folder, if that is the same project and none of its streams' work would be left behind. */
export async function moveProject(studio: Studio, git: Git, name: string): Promise<StudioProject> {
  const found = await studio.projects.get(name);
  const repository = await repositoryOf(git);
  const repoPath = mainCheckout(git, repository);
  if (repoPath === found.repoPath && (await isInPlace(studio, git, found))) return registerProject(studio, git, name);
  return studio.exclusively(name, async () => {
    const old = git.at(found.repoPath);
    const original = (await isInPlace(studio, git, found)) ? await repositoryOf(old) : undefined;
    const project = original ? await recordHistory(studio, old, found) : found;
    const isMarked = (await markedName(repoPath)) === name;
    const isSame = (await sharesHistory(studio, git, project)) ?? (repository !== undefined || isMarked);
    if (!isSame) throw anotherProject(repoPath, name, repository);

    const { streams } = await studio.streams.list({ project: name });
    if (original && repository) await carryStreams(streams, old, git, repository);
    else if (repository && !isMarked) await checkCommitsArePresent(streams, git);
    await studio.projects.update(name, { repoPath });
    const copy = original && (await repositoryOf(git.at(repoPath)));
    if (copy) await relinkWorktrees(studio, copy, project, original);
    return registerProject(studio, git, name);
  });
}

function anotherProject(path: string, name: string, repository: Repository | undefined): BmadError {
  const reason = repository ? "it shares no commit with it" : "it is not a git repository";
  return new BmadError("not-this-project", `${path} is not the project "${name}": ${reason}.`, {
    kind: "usage",
    hint: "Give the folder that the project has moved to, or add this one as a project of its own.",
  });
}

/** The active stream whose worktree holds git's folder, even if git has moved it there. */
export async function findStreamAt(studio: Studio, git: Git): Promise<Stream | undefined> {
  const known = await streamAt(studio, git.cwd);
  if (known) return known;
  const { streams } = await studio.streams.list({ status: "active" });
  if (!(await Promise.all(streams.map(hasLostWorktree))).includes(true)) return undefined;
  const project = await findProject(studio, git);
  for (const stream of streams) if (stream.project === project?.name) await followWorktree({ studio, git }, stream);
  return streamAt(studio, git.cwd);
}

/** The active stream whose worktree holds `folder`. It runs no git. */
export async function streamAt(studio: Studio, folder: string): Promise<Stream | undefined> {
  const { streams, diagnostics } = await studio.streams.list({ status: "active" });
  const stream = streams.find(({ worktree }) => worktree !== null && isInside(relative(worktree, folder), "."));
  // If this worktree's own record is damaged, fail. Otherwise the caller would take the folder for the trunk.
  const name = /[/\\]bmad-wt-([^/\\]+)/.exec(folder)?.[1];
  const damaged = diagnostics.find(
    ({ file = "" }) => name !== undefined && `-${basename(dirname(file))}`.endsWith(`-${name}`),
  );
  if (!stream && damaged) throw new BmadError(damaged.code, damaged.message, { hint: damaged.hint ?? "" });
  return stream;
}

/** The stream whose worktree holds `folder`, or else the one that was last switched to. */
export async function currentStream(workspace: Workspace, folder: string): Promise<Stream> {
  const name =
    (await findStreamAt(workspace.studio, workspace.git.at(folder)))?.name ?? workspace.project.currentStream;
  if (name) return getStream(workspace, name);
  throw new BmadError("no-stream", "This folder is not in a stream's worktree.", {
    kind: "usage",
    hint: "Name the stream.",
  });
}

/** The store's layout has room for a trunk's documents, but the plan that is checked and built is the repository's. */
export async function findUnusedPlan({ folder, repoPath }: StudioProject): Promise<Diagnostic[]> {
  if ((await listArtifacts(folder)).length === 0) return [];
  const message = `The documents in ${folder} can be read here, but are not the project's plan, which is looked for in ${repoPath}.`;
  const hint = "To check and build them, move them into the repository's docs/ folder, or into a stream's folder.";
  return [{ code: "plan-in-store", severity: "warning", message, hint }];
}

function mainCheckout(git: Git, repository: Repository | undefined): string {
  const isUsual = repository && basename(repository.commonDir) === ".git";
  return isUsual ? resolve(dirname(repository.commonDir), repository.prefix) : git.cwd;
}

/** In git's local exclude file, so that registering leaves the checkout clean and changes no committed file. */
async function ignoreMarker({ commonDir }: Repository): Promise<void> {
  const path = join("info", "exclude");
  // Bytes, since git asks for no encoding.
  const before = (await ifExists(readFile(join(commonDir, path)))) ?? Buffer.alloc(0);
  const lines = before.toString().split(/\r?\n/);
  if (lines.includes(MARKER)) return;
  const addition = Buffer.from(`${lines.at(-1) === "" ? "" : "\n"}${MARKER}\n`);
  await writeArtifact(commonDir, { path, text: Buffer.concat([before, addition]) });
}
