// Secrets, outsized files and floods of files in a task's work. The first two are taken out in quarantine, and leave a mark.

import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { commitTree, describeObjects, readBlobs } from "@bmad/git";
import { findSecrets, type Secret } from "@bmad/secrets";
import type { Leak } from "../gates/gate.js";
import { isWithin } from "../gates/protection.js";
import type { Repo } from "../repo.js";
import { projectPath } from "../repo.js";
import { ABSENT, parseDifferences } from "./differences.js";
import type { Work } from "./jobs.js";
import { foldersOf } from "./setup-inputs.js";
import { editTree } from "./trees.js";

const MAX_MEGABYTES = 5;
const TOO_LARGE = `more than ${MAX_MEGABYTES} MB`;
/** A file that was large already may grow, but not beyond what can be searched. */
const MAX_SEARCHED_MEGABYTES = 250;
const BYTES_AT_ONCE = 32_000_000;
/** The largest scaffolds write about 300. */
const MAX_NEW_FILES = 1000;
const MAX_NEW_IN_CACHE = 100;
const CACHE = /(^|\/)([^/]*cache[^/]*|node_modules|\.?venv|coverage|\.next|\.turbo|\.?te?mp)$/i;
const MARK = /\[removed by bmad-swarm: ([\p{L}\d][^\]\n]*)\]/gu;

export interface Screening {
  known: readonly Secret[];
  /** Files and folders, from the project's, that may hold anything. */
  allow?: readonly string[] | undefined;
}

interface WrittenFile {
  /** From the project's folder. */
  path: string;
  blob: string;
  size: number;
  /** `undefined` if the file is new. */
  sizeBefore: number | undefined;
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
  const files = await writtenFiles(repo, work, screening);
  const found = (await findSuspects(repo, work, files, screening)).flatMap(({ path, content, secrets }): Leak[] => {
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
  return [...findFlood(files), ...found];
}

/** Finds a folder with so many new files that a tool must have made them. */
function findFlood(files: readonly WrittenFile[]): Leak[] {
  const added = files.filter(({ sizeBefore }) => sizeBefore === undefined);
  const counts = new Map<string, number>();
  for (const folder of added.flatMap(({ path }) => foldersOf(path))) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  const depthOf = (folder: string): number => (folder === "." ? 0 : folder.split("/").length);
  const deepestFirst = [...counts].sort(([a], [b]) => depthOf(b) - depthOf(a));
  const flood =
    deepestFirst.find(([folder, count]) => CACHE.test(folder) && count > MAX_NEW_IN_CACHE) ??
    deepestFirst.find(([, count]) => added.length > MAX_NEW_FILES && count > added.length / 2);
  if (!flood) return [];
  return [
    { path: flood[0], kind: `${flood[1]} new files (if a tool made them, delete them and have git ignore them)` },
  ];
}

export async function withoutLeaks(repo: Repo, scratch: string, work: Work, screening: Screening): Promise<Work> {
  const suspects = await findSuspects(repo, work, await writtenFiles(repo, work, screening), screening);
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

async function findSuspects(
  repo: Repo,
  work: Work,
  files: readonly WrittenFile[],
  { known }: Screening,
): Promise<Suspect[]> {
  const isLarge = (size = 0): boolean => size > MAX_MEGABYTES * 1_000_000;
  const isRefused = ({ size, sizeBefore }: WrittenFile): boolean =>
    isLarge(size) && (!isLarge(sizeBefore) || size > MAX_SEARCHED_MEGABYTES * 1_000_000);
  const suspects: Suspect[] = files.filter(isRefused).map(({ path }) => ({ path, secrets: [] }));
  for (const batch of inBatches(files.filter((file) => !isRefused(file)))) {
    const contents = await readBlobs(
      repo.git,
      batch.map(({ blob }) => blob),
    );
    for (const [index, { path }] of batch.entries()) {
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

function inBatches(files: readonly WrittenFile[]): WrittenFile[][] {
  const batches: WrittenFile[][] = [];
  let bytes = Infinity;
  for (const file of files) {
    bytes += file.size;
    if (bytes > BYTES_AT_ONCE) {
      batches.push([]);
      bytes = file.size;
    }
    batches.at(-1)?.push(file);
  }
  return batches;
}

/** A file that was only moved is not among them, nor is one that is allowed to hold anything. */
async function writtenFiles(
  { git, prefix }: Repo,
  { base, commit }: Work,
  { allow = [] }: Screening,
): Promise<WrittenFile[]> {
  if (base === commit) return [];
  const written = parseDifferences(
    await git.run(["diff-tree", "-r", "-z", "-M100%", "--diff-filter=AMT", base, commit]),
  )
    .map((difference) => ({ ...difference, path: projectPath(prefix, difference.path) }))
    .filter(({ path }) => !allow.some((place) => isWithin(path, posix.normalize(place))));
  if (written.length === 0) return [];
  const objects = await describeObjects(
    git,
    written.flatMap(({ newBlob, blob }) => [newBlob, blob]),
  );
  return written.map(({ path, mode, newBlob }, index) => ({
    path,
    blob: newBlob,
    size: objects[index * 2]?.size ?? 0,
    sizeBefore: mode === ABSENT ? undefined : (objects[index * 2 + 1]?.size ?? 0),
  }));
}

/** A value that the repository holds already, such as a test's key or a default from `.env.example`, is not the work's. */
async function alreadyIn({ git }: Repo, base: string, secrets: readonly Secret[]): Promise<string> {
  if (secrets.length === 0) return "";
  const input = `${secrets.map(({ value }) => value).join("\n")}\n`;
  const search = ["grep", "--no-color", "--no-line-number", "--no-column", "--text", "-h", "-o", "-F", "-f", "-", base];
  return (await git.attempt(search, { input })).stdout.toString();
}
