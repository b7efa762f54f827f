// Lockfiles and generated files follow from other files, so a combination has them written again and does not merge them.

import { posix } from "node:path";
import type { SourceText } from "@bmad/documents";
import { splitPaths, type TextConflict } from "@bmad/git";
import { lostUpgrades, upgradesOf } from "../combining/lockfiles.js";
import type { Repo } from "../repo.js";
import { projectPath } from "../repo.js";
import type { CombineJob } from "./jobs.js";
import { editTree, readFiles } from "./trees.js";

const MAX_NAMED = 10;

export interface Rewrite {
  command: string;
  /** From the project's folder. */
  cwd: string;
  setup?: string | undefined;
}

export interface Rewriting {
  repo: Repo;
  scratch: string;
  job: CombineJob;
  /** Runs the command on `tree`, and gives a commit with what it wrote. `undefined` if it fails. */
  rewrite: (tree: string, rewrite: Rewrite) => Promise<string | undefined>;
}

export interface DerivedFile {
  /** From the top of the repository. It may be a folder. */
  fullPath: string;
  command: string;
  /** For a lockfile. */
  sides?: TextConflict;
}

/** The entries of `run.generate` that both sides have written, even if alike: each did so from its own sources. */
export async function findGenerated({ repo, job }: Rewriting): Promise<DerivedFile[]> {
  const { ours, theirs, generate = {} } = job;
  const found: DerivedFile[] = [];
  for (const [path, command] of Object.entries(generate)) {
    const fullPath = posix.join(repo.prefix, path).replace(/\/$/, "");
    const changes = async (range: string): Promise<boolean> => {
      const args = ["--literal-pathspecs", "diff", "--name-only", "-z", range, "--", fullPath];
      return splitPaths((await repo.git.attempt(args)).stdout.toString()).length > 0;
    };
    const isShared = (await changes(`${ours}...${theirs}`)) && (await changes(`${theirs}...${ours}`));
    if (isShared) found.push({ fullPath, command });
  }
  return found;
}

/** The tree with the first of the `waiting` files written again. `undefined` if that fails, or undoes an upgrade. */
export async function writeAgain(
  { repo, scratch, job, rewrite }: Rewriting,
  tree: string,
  waiting: readonly [DerivedFile, ...DerivedFile[]],
): Promise<string | undefined> {
  const pathOf = ({ fullPath }: DerivedFile): string => projectPath(repo.prefix, fullPath);
  const [{ command, sides }] = waiting;
  const path = pathOf(waiting[0]);
  // No tool can read conflict markers, so each file that is still to be written starts as one side has it.
  const start = await editTree(repo, scratch, tree, {
    take: [{ from: job.ours, paths: waiting.filter((file) => !file.sides).map(pathOf) }],
    files: waiting.flatMap((file) => (file.sides ? startOf(file.sides) : [])),
  });
  const commit = await rewrite(
    start,
    sides ? { command, cwd: posix.dirname(path) } : { command, cwd: ".", setup: job.setup },
  );
  if (commit === undefined) return undefined;
  const lost = sides ? lostUpgrades(sides, (await readFiles(repo, commit, [path]))[path] ?? "") : [];
  return lost.length > 0 ? undefined : editTree(repo, scratch, tree, { take: [{ from: commit, paths: [path] }] });
}

/** What a developer must do about it. */
export function adviceOn({ command, sides }: DerivedFile): string {
  if (!sides) return `write it again with \`${command}\``;
  const upgrades = [...new Set([sides.ours, sides.theirs].flatMap((side) => upgradesOf(sides, side)))];
  const keep = upgrades.length > 0 ? `, and keep the upgrades to ${upgrades.slice(0, MAX_NAMED).join(", ")}` : "";
  return `have its own tool write it again${keep}`;
}

/** A tool keeps the versions of the copy that it starts from, so that is the one with more upgrades. */
function startOf(sides: TextConflict): SourceText {
  const { path, ours, theirs } = sides;
  return { path, text: upgradesOf(sides, theirs).length > upgradesOf(sides, ours).length ? theirs : ours };
}
