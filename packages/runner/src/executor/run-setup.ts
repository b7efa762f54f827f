import { lstat, rm } from "node:fs/promises";
import { basename, join, posix } from "node:path";
import { ifExists } from "@bmad/core";
import { splitPaths } from "@bmad/git";
import { isWithin } from "../gates/protection.js";
import type { Repo } from "../repo.js";
import { copyIn } from "./copy-in.js";
import { loadStatus } from "./differences.js";
import type { SetupResult } from "./setup-cache.js";
import { saveFiles } from "./setup-files.js";
import { MANIFESTS_ONLY, watchReads, withoutInstallListings } from "./setup-inputs.js";
import { mayLieUnder } from "./setup-layer.js";
import type { Workspace } from "./workspace.js";

export interface Need {
  commit: string;
  copy: readonly string[];
  env: Record<string, string> | undefined;
  setup: string | undefined;
  /** Installed packages may lie under the checkout, in place of a copy. */
  isLayered: boolean;
  /** Runs `setup`, and says whether it passed. */
  setUp(workspace: Workspace): Promise<boolean>;
  /** Names a line of work, which gets the workspace that it was last in if that is free. */
  owner?: string | undefined;
  /** Runs the set-up again, although a saved one would do. */
  fresh?: boolean | undefined;
}

/**
 * Copies the user's files into a new checkout, runs the set-up, and moves all that it made to `store`. What it changes
 * in tracked files is undone. `undefined` if it fails.
 */
export async function runSetup(
  repo: Repo,
  workspace: Workspace,
  need: Need,
  store: string,
): Promise<SetupResult | undefined> {
  const { commit, copy, setup } = need;
  const { git, path, cwd, gitDir } = workspace;
  const stampCopies = (): Promise<(number | undefined)[]> => Promise.all(copy.map((each) => stampOf(join(cwd, each))));
  await copyIn(repo, path, copy);
  const before = await stampCopies();
  const findInputs = setup === undefined ? undefined : await watchReads(path, setup);
  if (!(await need.setUp(workspace))) return undefined;
  // First, since git lists folders too.
  const seen = await findInputs?.(splitPaths(await git.run(["ls-files", "-z"])));
  const after = await stampCopies();
  const copiedAnew = copy.filter((_, index) => before[index] !== undefined && before[index] === after[index]);

  const copied = copy.map((each) => posix.join(repo.prefix, each).replace(/\/$/, ""));
  const isCopied = (each: string): boolean => copied.some((place) => isWithin(each, place));
  for (const each of copiedAnew) await rm(join(cwd, each));
  await git.run(["read-tree", "--reset", "-u", commit]);

  // Only what an ignore rule names is left out for good. A folder that is merely empty may get work.
  const [{ untracked, ignored }, foreign] = await Promise.all([loadStatus(git), workspace.listForeign()]);
  // Python validates a `.pyc` only by its source's time in seconds, so a saved one could hide an edit.
  const tops = [...foreign.untracked, ...foreign.submodules].filter((each) => basename(each) !== "__pycache__");
  const made = tops.filter((each) => !isCopied(each));
  const modules = (await ifExists(lstat(join(gitDir, "modules")))) ? [".git/modules"] : [];
  const excluded = [...copied, ...ignored.map((each) => each.replace(/\/$/, ""))];
  const layered = [];
  for (const top of need.isLayered ? tops : []) {
    if ((await mayLieUnder(join(path, top))) && excluded.includes(top)) layered.push(`/${top}`);
  }
  return {
    files: await saveFiles(path, [...tops.map((each) => `/${each}`), ...modules], layered, store),
    inputs: setup === undefined ? MANIFESTS_ONLY : seen && withoutInstallListings(seen, made),
    scaffolding: untracked.filter((each) => !isCopied(each)),
    excluded,
    copiedAnew,
  };
}

/** `undefined` for all but a file. */
async function stampOf(path: string): Promise<number | undefined> {
  const stats = await ifExists(lstat(path));
  return stats?.isFile() ? stats.ctimeMs : undefined;
}
