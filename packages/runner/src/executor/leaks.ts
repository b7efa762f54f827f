// Secrets and outsized files in a task's work. An agent's are taken out before any ref holds its commit, and leave a mark.
import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { commitTree, splitPaths } from "@bmad/git";
import { findSecrets, type Secret } from "@bmad/secrets";
import type { Leak } from "../gates/gate.js";
import { isWithin } from "../gates/protection.js";
import type { Repo } from "../repo.js";
import type { Work } from "./jobs.js";
import { nulList } from "./plumbing.js";
import { editTree, readBlobs } from "./trees.js";

const MAX_MEGABYTES = 5;
const TOO_LARGE = `more than ${MAX_MEGABYTES} MB`;
const READ_AT_ONCE = 100;
const MARK = /\[removed by bmad-swarm: ([\p{L}\d][^\]\n]*)\]/gu;

export interface Screening {
  known: readonly Secret[];
  /** Files and folders, from the project's, that may hold anything. */
  allow?: readonly string[] | undefined;
}

interface Suspect {
  /** From the project's folder. */
  path: string;
  /** Missing for a file that is too large. */
  content?: Buffer | undefined;
  secrets: Secret[];
}

/** What `work` holds that it may not, or held until `withoutLeaks` took it out. */
export async function findLeaks(repo: Repo, work: Work, screening: Screening): Promise<Leak[]> {
  return (await findSuspects(repo, work, screening)).flatMap(({ path, content, secrets }): Leak[] => {
    if (!content) return [{ path, kind: TOO_LARGE }];
    const text = content.toString();
    const lineAt = (index: number): number => text.slice(0, index).split("\n").length;
    const leaks = [
      ...secrets.map(({ value, kind }) => ({ kind, at: text.indexOf(value), removed: false })),
      ...[...text.matchAll(MARK)].map(({ 1: kind = "", index }) => ({ kind, at: index, removed: true })),
    ].sort((a, b) => b.at - a.at);
    return [...new Map(leaks.map((leak) => [leak.kind, leak])).values()]
      .toReversed()
      .map(({ at, ...leak }) => ({ path, ...leak, ...(leak.kind !== TOO_LARGE && { line: lineAt(at) }) }));
  });
}

export async function withoutLeaks(repo: Repo, scratch: string, work: Work, screening: Screening): Promise<Work> {
  const suspects = await findSuspects(repo, work, screening);
  const files = suspects
    .filter(({ content, secrets }) => !content || secrets.length > 0)
    .map(({ path, content, secrets }) => ({
      path,
      text:
        content && isUtf8(content) && !content.includes(0)
          ? secrets.reduce((text, { value, kind }) => text.replaceAll(value, () => markOf(kind)), content.toString())
          : `${markOf(secrets[0]?.kind ?? TOO_LARGE)}\n`,
    }));
  if (files.length === 0) return work;
  const tree = await editTree(repo, scratch, work.commit, { files });
  return { base: work.base, commit: await commitTree(repo.git, tree, { parents: [work.base], message: "Work" }) };
}

function markOf(kind: string): string {
  return `[removed by bmad-swarm: ${kind.replace(/[\]\n]/g, " ")}]`;
}

async function findSuspects(repo: Repo, work: Work, { known, allow = [] }: Screening): Promise<Suspect[]> {
  const files = (await writtenFiles(repo, work)).filter(
    ({ path }) => !allow.some((place) => isWithin(path, posix.normalize(place))),
  );
  const suspects: Suspect[] = files
    .filter(({ isLarge, wasLarge }) => isLarge && !wasLarge)
    .map(({ path }) => ({ path, secrets: [] }));
  const readable = files.filter(({ isLarge }) => !isLarge);
  for (let at = 0; at < readable.length; at += READ_AT_ONCE) {
    const some = readable.slice(at, at + READ_AT_ONCE);
    const contents = await readBlobs(
      repo.git,
      some.map(({ name }) => name),
    );
    for (const [index, { path }] of some.entries()) {
      const text = contents[index]?.toString() ?? "";
      const secrets = findSecrets(text, known);
      if (secrets.length > 0 || text.search(MARK) >= 0) suspects.push({ path, content: contents[index], secrets });
    }
  }
  const old = await alreadyIn(
    repo,
    work.base,
    suspects.flatMap(({ secrets }) => secrets),
  );
  return suspects.map((suspect) => ({
    ...suspect,
    secrets: suspect.secrets.filter(({ value }) => !old.includes(value)),
  }));
}

/** A file that was only moved is not among them. `name` is one that `cat-file` takes. */
async function writtenFiles(
  { git, prefix }: Repo,
  { base, commit }: Work,
): Promise<{ path: string; name: string; isLarge: boolean; wasLarge: boolean }[]> {
  if (base === commit) return [];
  const paths = splitPaths(
    await git.run(["diff-tree", "-r", "-z", "--name-only", "-M100%", "--diff-filter=AMT", base, commit]),
  );
  if (paths.length === 0) return [];
  const names = paths.flatMap((path) => [`${commit}:${path}`, `${base}:${path}`]);
  const listing = await git.run(["cat-file", "--batch-check=%(objectsize)", "-z"], { input: nulList(names) });
  // A name that is missing is given back as it is, line breaks and all.
  const sizes = listing.match(/^\d+$|(?<= )missing$/gm) ?? [];
  const isLarge = (index: number): boolean => Number(sizes[index]) > MAX_MEGABYTES * 1_000_000;
  return paths.map((path, index) => ({
    path: posix.relative(`/${prefix}`, `/${path}`),
    name: `${commit}:${path}`,
    isLarge: isLarge(index * 2),
    wasLarge: isLarge(index * 2 + 1),
  }));
}

/** A value that the repository holds already, such as a test's key or a default from `.env.example`, is not the work's. */
async function alreadyIn({ git }: Repo, base: string, secrets: readonly Secret[]): Promise<string> {
  if (secrets.length === 0) return "";
  const input = `${secrets.map(({ value }) => value).join("\n")}\n`;
  const search = ["grep", "--no-color", "--no-line-number", "--no-column", "--text", "-h", "-o", "-F", "-f", "-", base];
  return (await git.attempt(search, { input })).stdout.toString();
}
