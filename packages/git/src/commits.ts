import { type Git, gitFailure, splitPaths } from "./git.js";

export interface FileChange {
  /** From the top of the repository. */
  path: string;
  change: "added" | "modified" | "deleted";
}

/** A rename is a deletion and an addition, so that both of its paths show. */
export async function changedFiles(git: Git, from: string, to: string): Promise<FileChange[]> {
  const fields = splitPaths(await git.run(["diff-tree", "-r", "-z", "--no-renames", "--name-status", from, to]));
  const changes: FileChange[] = [];
  for (let index = 0; index < fields.length; index += 2) {
    const [letter, path = ""] = fields.slice(index, index + 2);
    changes.push({ path, change: letter === "A" ? "added" : letter === "D" ? "deleted" : "modified" });
  }
  return changes;
}

export function diff(git: Git, from: string, to: string): Promise<string> {
  return git.run(["-c", "core.quotePath=false", "diff-tree", "-r", "--patch", "--find-renames", from, to]);
}

/** Gives git a name and an address if the user has set none, since it refuses to commit without them. */
export async function withIdentity(git: Git, name: string): Promise<Git> {
  const args = ["var", "GIT_COMMITTER_IDENT"];
  const result = await git.attempt(args);
  if (result.exitCode === 0) return git;
  if (!/ident|auto-detect/.test(result.stderr)) throw gitFailure(args, result);
  return git.at(git.cwd, identityOf(name));
}

/** With a fixed author and date, the same content always makes the same commit. */
export function withFixedIdentity(git: Git): Git {
  const date = "2000-01-01T00:00:00Z";
  return git.at(git.cwd, { ...identityOf("bmad-swarm"), GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date });
}

function identityOf(name: string): Record<string, string> {
  const email = `${name}@localhost`;
  return { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email };
}

export interface NewCommit {
  parents: string[];
  message: string;
}

/** Writes a commit of `tree`. It moves no branch and runs no hook. */
export function commitTree(git: Git, tree: string, { parents, message }: NewCommit): Promise<string> {
  const parentFlags = parents.flatMap((parent) => ["-p", parent]);
  return git.run(["commit-tree", tree, ...parentFlags], { input: `${message.replaceAll("\0", "")}\n` });
}
