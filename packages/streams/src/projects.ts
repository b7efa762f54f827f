import { readFile, stat } from "node:fs/promises";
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
import { BmadError, type Diagnostic, ifExists, isBmadError, isInside } from "@bmad/core";
import { findRepository, type Git, type Repository } from "@bmad/git";
import { followWorktree, hasLostWorktree } from "./moved-worktree.js";
import { checkStreamCanFollow, relinkWorktrees } from "./relink.js";
import { getStream, type Workspace } from "./workspace.js";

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
  const project = await studio.projects.add(
    mainCheckout(git, repository),
    name,
    async (former) => repository !== undefined && holdsStreamsOf(studio, git, former),
  );
  const main = repository && (await repositoryOf(git.at(project.repoPath)));
  await (main ? relinkWorktrees(studio, main, project) : hideMarker(project.repoPath));
  return project;
}

/** Points a project at git's folder, if that is the same project and none of its streams' work would be left behind. */
export async function moveProject(studio: Studio, git: Git, name: string): Promise<StudioProject> {
  const project = await studio.projects.get(name);
  const repository = await repositoryOf(git);
  const repoPath = mainCheckout(git, repository);
  return studio.exclusively(name, async () => {
    const old = git.at(project.repoPath);
    const original = (await ifExists(stat(project.repoPath))) && (await repositoryOf(old));
    const { streams } = await studio.streams.list({ project: name });
    const known = [
      ...streams.flatMap(({ trunk }) => trunk?.commit ?? []),
      ...(original ? await firstCommits(old) : []),
    ];
    const isSame =
      known.length === 0
        ? repository !== undefined || (await markedName(repoPath)) === name
        : repository !== undefined && (await hasAny(git, known));
    if (!isSame && repoPath !== project.repoPath) throw anotherProject(repoPath, name, repository);
    for (const stream of streams) {
      if (original && repository) await checkStreamCanFollow(stream, old, git, repository);
    }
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

async function firstCommits(git: Git): Promise<string[]> {
  return (await git.run(["rev-list", "--max-parents=0", "--branches"])).split("\n").filter(Boolean);
}

async function hasAny(git: Git, commits: string[]): Promise<boolean> {
  const input = commits.map((commit) => `${commit}\n`).join("");
  return (await git.run(["cat-file", "--batch-check=%(objecttype)"], { input })).split("\n").includes("commit");
}

/** Removing a project takes its marker, but its streams still know the commits that they were cut from. */
async function holdsStreamsOf(studio: Studio, git: Git, { name }: StudioProject): Promise<boolean> {
  const { streams } = await studio.streams.list({ project: name });
  return hasAny(
    git,
    streams.flatMap(({ trunk }) => trunk?.commit ?? []),
  );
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
  // To pass over this worktree's own record would be to take it for the trunk.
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
