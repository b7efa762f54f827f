import { lstat } from "node:fs/promises";
import { join } from "node:path";
import { ifExists, listSome } from "@bmad/core";
import { resolveCommit, uncommittedPaths } from "@bmad/git";
import type { Repo } from "../repo.js";

interface Snapshot {
  head: string | undefined;
  /** By uncommitted path: when it last changed. */
  files: Map<string, number | undefined>;
}

async function takeSnapshot({ git, prefix }: Repo, ignored: readonly string[]): Promise<Snapshot> {
  const [head, uncommitted] = await Promise.all([resolveCommit(git, "HEAD"), uncommittedPaths(git)]);
  const paths = [...uncommitted, ...ignored.map((path) => join(prefix, path))];
  const stats = await Promise.all(paths.map((path) => ifExists(lstat(join(git.cwd, path)))));
  return { head, files: new Map(paths.map((path, index) => [path, stats[index]?.ctimeMs])) };
}

/**
 * An agent with no sandbox can write to the user's checkout. The function that this returns describes what has changed
 * there.
 */
export async function watchCheckout(repo: Repo, copied: readonly string[]): Promise<() => Promise<string | undefined>> {
  const before = await takeSnapshot(repo, copied);
  return async () => {
    const after = await takeSnapshot(repo, copied);
    const paths = [...new Set([...before.files.keys(), ...after.files.keys()])].filter(
      (path) => before.files.has(path) !== after.files.has(path) || before.files.get(path) !== after.files.get(path),
    );
    const moved = `HEAD moved from ${before.head?.slice(0, 7) ?? "no commit"} to ${after.head?.slice(0, 7) ?? "no commit"}`;
    const changes = [
      ...(before.head === after.head ? [] : [moved]),
      ...(paths.length > 0 ? [listSome(paths, 10)] : []),
    ];
    if (changes.length === 0) return undefined;
    return `Your checkout changed while agents were at work: ${changes.join("; ")}. If that was not you, it was an agent, and passed no gate.`;
  };
}
