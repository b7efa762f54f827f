import { readFile, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { listArtifacts, type Stream, type Studio, type StudioProject, writeArtifact } from "@bmad/artifact-store";
import { BmadError, type Diagnostic, ifExists, isBmadError, throwIfMachineFault } from "@bmad/core";
import { findRepository, type Git, type Repository } from "@bmad/git";
import { getStream, type Workspace } from "./workspace.js";
import { worktreePath } from "./worktree.js";

const MARKER = ".bmad-studio";

/** The registered project whose root is git's folder, or of which that folder is a worktree. */
export async function findProject(studio: Studio, git: Git): Promise<StudioProject | undefined> {
  return (await studio.projects.at(git.cwd)) ?? studio.projects.at(mainCheckout(git, await repositoryOf(git)));
}

/**
 * Registers git's folder, or the main checkout if it is a worktree. If the project was known at another place, its
 * streams' worktrees are linked to it again.
 */
export async function registerProject(studio: Studio, git: Git, name?: string): Promise<StudioProject> {
  const repository = await repositoryOf(git);
  if (repository) await ignoreMarker(repository);
  const project = await studio.projects.add(mainCheckout(git, repository), name);
  await relinkWorktrees(studio, git.at(project.repoPath), project);
  return project;
}

/** Points a project at git's folder, whether or not its old place still exists. */
export async function moveProject(studio: Studio, git: Git, name: string): Promise<StudioProject> {
  await studio.projects.update(name, { repoPath: mainCheckout(git, await repositoryOf(git)) });
  return registerProject(studio, git, name);
}

/** The active stream whose worktree holds `folder`. It runs no git. */
export async function streamAt(studio: Studio, folder: string): Promise<Stream | undefined> {
  const { streams, diagnostics } = await studio.streams.list({ status: "active" });
  const stream = streams.find(({ worktree }) => worktree !== null && relative(worktree, folder).split(sep)[0] !== "..");
  // To pass over this worktree's own record would be to take it for the trunk.
  const name = /[/\\]bmad-wt-([^/\\]+)/.exec(folder)?.[1];
  const damaged = diagnostics.find(({ file = "" }) => name !== undefined && dirname(file).endsWith(`-${name}`));
  if (!stream && damaged) throw new BmadError(damaged.code, damaged.message, { hint: damaged.hint ?? "" });
  return stream;
}

/** The stream whose worktree holds `folder`, or else the one that was last switched to. */
export async function currentStream(workspace: Workspace, folder: string): Promise<Stream> {
  const name = (await streamAt(workspace.studio, folder))?.name ?? workspace.project.currentStream;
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

function repositoryOf(git: Git): Promise<Repository | undefined> {
  return findRepository(git).catch((error: unknown) => {
    if (!isBmadError(error, "git-unavailable")) throw error;
    return undefined;
  });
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

/** A worktree stayed where it was, or moved along with the repository and is still beside it. */
async function relinkWorktrees(studio: Studio, git: Git, project: StudioProject): Promise<void> {
  const { streams } = await studio.streams.list({ project: project.name });
  const repository = streams.some(({ worktree }) => worktree !== null) ? await repositoryOf(git) : undefined;
  if (!repository) return;
  for (const stream of streams) {
    if (stream.worktree === null) continue;
    const path = (await ifExists(stat(stream.worktree))) ? stream.worktree : worktreePath(repository.root, stream.name);
    if (!(await hasBrokenLink(path))) continue;
    const { exitCode } = await git.attempt(["worktree", "repair", path]);
    if (exitCode === 0 && path !== stream.worktree) await studio.streams.update(stream, { worktree: path });
  }
}

async function hasBrokenLink(worktree: string): Promise<boolean> {
  const link = (await readFile(join(worktree, ".git"), "utf8").catch(throwIfMachineFault)) ?? "";
  const target = /^gitdir: (.+)/.exec(link)?.[1];
  return target !== undefined && !(await ifExists(stat(resolve(worktree, target))));
}
