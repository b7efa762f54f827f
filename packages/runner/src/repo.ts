import { createHash } from "node:crypto";
import { basename, join, posix } from "node:path";
import { BmadError } from "@bmad/core";
import { withoutForgeTokens } from "@bmad/forge";
import { type Environment, findRepository, type Git, openGit, withoutRepositoryVariables } from "@bmad/git";
import { withoutActiveEnvironment } from "./python-environment.js";
import { moveFormerScratch, type ScratchFolders } from "./scratch.js";

export interface RepoOptions extends ScratchFolders {
  /** The project's folder, which may be below the top of its repository. */
  root: string;
  env: Environment;
  now: () => Date;
}

/** The project in which runs happen. */
export interface Repo extends RepoOptions {
  /** At the top of the checkout. */
  git: Git;
  /** From the top of the checkout to `root`: empty, or ending in `/`. */
  prefix: string;
  commonDir: string;
  /** Where `git` writes its objects, if not in the user's repository. */
  quarantine?: string | undefined;
}

/** All the folders from which `repo.git` reads objects. */
export function objectFolders({ commonDir, quarantine }: Repo): string[] {
  return [join(commonDir, "objects"), ...(quarantine ? [quarantine] : [])];
}

/** A path from the top of the repository, as one from the project's folder at `prefix`. */
export function projectPath(prefix: string, fullPath: string): string {
  return posix.relative(`/${prefix}`, `/${fullPath}`);
}

export async function openRepo(options: RepoOptions): Promise<Repo> {
  const env = withoutActiveEnvironment(withoutForgeTokens(withoutRepositoryVariables(options.env)));
  const git = openGit(options.root, env);
  const repository = await findRepository(git);
  if (!repository) {
    throw new BmadError("not-a-repository", `${options.root} is not in a git repository.`, {
      hint: "Runs work on branches. Run `git init` there, and commit the plan.",
      kind: "usage",
    });
  }
  const { root, prefix, commonDir } = repository;
  const name = `${basename(root).replace(/[^\w.-]/g, "_")}-${shortHash(commonDir)}`;
  const scratch = join(options.scratch, name.replace(/^\./, "_"));
  if (options.formerScratch) {
    // The sandbox keeps its caches and its agents' sessions beside the checkouts.
    for (const end of ["", ".sandbox"]) await moveFormerScratch(join(options.formerScratch, name + end), scratch + end);
  }
  return { ...options, env, git: git.at(root), prefix, commonDir, scratch };
}

export function shortHash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}
