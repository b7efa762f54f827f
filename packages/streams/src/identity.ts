import { stat } from "node:fs/promises";
import { markedName, type Studio, type StudioProject } from "@bmad/artifact-store";
import { ifExists, ignoreError, isBmadError } from "@bmad/core";
import { describeObjects, findRepository, type Git, type Repository } from "@bmad/git";

/** `undefined` outside a repository, and without git. */
export function repositoryOf(git: Git): Promise<Repository | undefined> {
  return findRepository(git).catch(ignoreError("git-unavailable"));
}

/** Notes what the project's repository can be known by, after a move or a removal. */
export async function recordHistory(studio: Studio, git: Git, project: StudioProject): Promise<StudioProject> {
  const repository = await repositoryOf(git);
  if (!repository) return project;
  const roots = (await git.run(["rev-list", "--max-parents=0", "--branches"])).split("\n").filter(Boolean);
  if (roots.every((root) => project.history?.roots.includes(root)) && repository.prefix === project.history?.prefix) {
    return project;
  }
  return studio.projects.update(project.name, { history: { roots, prefix: repository.prefix } });
}

/** Whether git's repository has a commit that the project is known to have had. `undefined` if none is known. */
export async function sharesHistory(studio: Studio, git: Git, project: StudioProject): Promise<boolean | undefined> {
  const { streams } = await studio.streams.list({ project: project.name });
  const known = [...(project.history?.roots ?? []), ...streams.flatMap(({ trunk }) => trunk?.commit ?? [])];
  if (known.length === 0) return undefined;
  try {
    return (await describeObjects(git, known)).some((object) => object?.type === "commit");
  } catch (error) {
    if (!isBmadError(error)) throw error;
    // Any other failure, such as a repository that git does not trust, says nothing of whose it is.
    return error.message.includes("not a git repository") ? false : undefined;
  }
}

/** Whether the project is still at its recorded path. Its marker vouches for it even after its history is rewritten. */
export async function isInPlace(studio: Studio, git: Git, project: StudioProject): Promise<boolean> {
  if ((await markedName(project.repoPath)) === project.name) return true;
  if (!(await ifExists(stat(project.repoPath)))) return false;
  return (await sharesHistory(studio, git.at(project.repoPath), project)) ?? true;
}

/** Whether git's folder is the project: not another repository, and not a copy of one that is still in its place. */
export async function isProject(studio: Studio, git: Git, project: StudioProject): Promise<boolean | undefined> {
  if (git.cwd === project.repoPath) return isInPlace(studio, git, project);
  const isRelated = await sharesHistory(studio, git, project);
  if (!isRelated) return isRelated;
  if (await isInPlace(studio, git, project)) return false;
  // One repository may hold several projects.
  const prefix = (await repositoryOf(git))?.prefix;
  return prefix === (project.history?.prefix ?? prefix) || undefined;
}
