import { isUtf8 } from "node:buffer";
import { type SharedRecords, settleRecord } from "@bmad/artifact-store";
import { isInside } from "@bmad/core";
import type { SourceText } from "@bmad/documents";
import { type ConflictSides, mergeBase, mergeTree, readBlobs, settleText, type TextConflict } from "@bmad/git";
import { loadParser, type Parse } from "@bmad/syntax";
import { type Clash, findClash, inspectKept } from "../combining/inspect.js";
import { lockfileCommand } from "../combining/lockfiles.js";
import { findTakenNumbers, numberOf } from "../combining/numbers.js";
import type { Repo } from "../repo.js";
import { projectPath } from "../repo.js";
import { adviceOn, type DerivedFile, findGenerated, type Rewriting, writeAgain } from "./derived-files.js";
import { ABSENT, type Difference, parseDifferences } from "./differences.js";
import type { Combination, CombineJob } from "./jobs.js";
import { editTree } from "./trees.js";

/** Past this many bytes a file is data or is generated, and parsing it would hold up the queue. */
const MAX_PARSED = 1_000_000;

/** What is known so far of a combination. */
interface Draft extends Required<Omit<Combination, "conflicts">> {
  open: Set<string>;
  /** To be written over `tree`. */
  files: SourceText[];
  derived: DerivedFile[];
}

/** Git merges, with the user's own drivers. Parsers check what it joined, and settle what it left where that is safe. */
export async function combine(rewriting: Rewriting): Promise<Combination> {
  const { repo, scratch, job } = rewriting;
  const { tree, conflicts } = await mergeTree(repo.git, job.ours, job.theirs);
  const [{ joined, clashes }, generated] = await Promise.all([findOverlap(repo, tree, job), findGenerated(rewriting)]);
  const isByHand = (path: string): boolean => !generated.some(({ fullPath }) => isInside(path, fullPath));
  const draft: Draft = {
    tree,
    open: new Set([...conflicts.keys()].filter(isByHand)),
    clashes,
    binary: {},
    oneSided: [],
    settled: [],
    ordered: [],
    files: [],
    derived: [],
  };
  const parse = await loadParser([...draft.open, ...joined]);
  for (const [path, blobs] of conflicts) {
    if (isByHand(path)) await settleConflict(repo, draft, { path, blobs, records: job.records, parse });
  }
  const clean = joined.filter((path) => isByHand(path) && !conflicts.has(path) && !lockfileCommand(path));
  draft.clashes.push(...(await inspectJoined(repo, tree, job, clean, parse)));
  if (draft.files.length > 0) draft.tree = await editTree(repo, scratch, tree, { files: draft.files });
  draft.derived.push(...generated);
  await settleDerived(rewriting, draft);
  const { open, files: _, derived: __, ...result } = draft;
  return { ...result, conflicts: [...new Set([...open, ...result.clashes.map(({ path }) => path)])] };
}

/** Lockfiles and generated files can be written again only if no conflict is left in their sources. */
async function settleDerived(rewriting: Rewriting, draft: Draft): Promise<void> {
  for (const [index, file] of draft.derived.entries()) {
    const { fullPath: path, command, sides } = file;
    const isWhole = draft.open.size + draft.clashes.length === 0;
    const tree = isWhole && (await writeAgain(rewriting, draft.tree, [file, ...draft.derived.slice(index + 1)]));
    if (tree) {
      draft.tree = tree;
      draft.settled.push({ path, how: `written again by ${sides ? "its tool" : command}` });
    } else draft.clashes.push({ path, reason: adviceOn(file) });
  }
}

/** The files in which the merged tree is like neither side, and the numbers that both have taken. */
async function findOverlap(
  { git }: Repo,
  tree: string,
  { ours, theirs }: CombineJob,
): Promise<{ joined: string[]; clashes: Clash[] }> {
  const addedTo = async (side: string): Promise<Difference[]> =>
    parseDifferences(await git.run(["diff-tree", "-r", "-z", "--diff-filter=AM", side, tree]));
  const theirChanges = await addedTo(ours);
  if (theirChanges.every(({ mode, path }) => mode === ABSENT && !numberOf(path))) return { joined: [], clashes: [] };
  const ourChanges = await addedTo(theirs);
  const ourPaths = new Set(ourChanges.map(({ path }) => path));
  const newIn = (changes: Difference[]): string[] => changes.flatMap(({ mode, path }) => (mode === ABSENT ? path : []));
  return {
    joined: theirChanges.map(({ path }) => path).filter((path) => ourPaths.has(path)),
    clashes: findTakenNumbers(newIn(theirChanges), newIn(ourChanges)),
  };
}

/** Two additions that lie apart merge cleanly, even if both declare one name. */
async function inspectJoined(
  { git }: Repo,
  tree: string,
  job: CombineJob,
  paths: readonly string[],
  parse: Parse,
): Promise<Clash[]> {
  if (paths.length === 0) return [];
  const versions = [(await mergeBase(git, job.ours, job.theirs)) ?? tree, job.ours, job.theirs, tree];
  const blobs = await readBlobs(
    git,
    paths.flatMap((path) => versions.map((version) => `${version}:${path}`)),
  );
  return paths.flatMap((path, index) => {
    const [base, ours, theirs, merged] = blobs.slice(index * 4, index * 4 + 4).map(textOf);
    if (merged === undefined || merged.length > MAX_PARSED) return [];
    // A side that lacks the file has it under its old name.
    const reason = findClash(parse, { path, base, ours: ours ?? "", theirs: theirs ?? "" }, merged);
    return reason === undefined ? [] : { path, reason };
  });
}

async function settleConflict(
  repo: Repo,
  draft: Draft,
  conflict: { path: string; blobs: ConflictSides; records: SharedRecords | undefined; parse: Parse },
): Promise<void> {
  const { path: fullPath, records, parse } = conflict;
  const [baseId, oursId, theirsId] = conflict.blobs;
  if (!oursId || !theirsId) return void draft.oneSided.push(fullPath);
  const names = [oursId, theirsId, `${draft.tree}:${fullPath}`, ...(baseId ? [baseId] : [])];
  const [ours, theirs, left, base] = (await readBlobs(repo.git, names)).map(textOf);
  if (ours === undefined || theirs === undefined) {
    draft.binary[fullPath] = theirsId;
    return;
  }
  const path = projectPath(repo.prefix, fullPath);
  const sides = { path, base, ours, theirs };
  const command = lockfileCommand(fullPath);
  if (command) {
    draft.derived.push({ fullPath, command, sides });
    draft.open.delete(fullPath);
  }
  // For a file that the attributes call binary, git keeps our side and writes no markers.
  if (left === ours) return void draft.files.push({ path, text: withMarkers(ours, theirs) });
  const isRecord = records !== undefined && Object.values(records).includes(path);
  const text = command ? undefined : isRecord ? settleShared(records, sides) : settleText(sides);
  if (text === undefined) return;
  const inspection = isRecord ? undefined : inspectKept(parse, sides, text);
  if (inspection?.type === "clash") return void draft.clashes.push({ path: fullPath, reason: inspection.reason });
  const isOrdered = inspection?.type === "ordered";
  if (isOrdered) draft.ordered.push(fullPath);
  const how = isOrdered ? "both additions kept, in the order of landing" : "both sides' changes kept";
  draft.settled.push({ path: fullPath, how });
  draft.files.push({ path, text });
  draft.open.delete(fullPath);
}

function settleShared(records: SharedRecords, conflict: TextConflict): string | undefined {
  const settlement = settleRecord(records, conflict, (sides) => settleText({ path: conflict.path, ...sides }));
  return settlement?.disagreements.length === 0 ? settlement.text : undefined;
}

function textOf(blob: Buffer | undefined): string | undefined {
  return blob && !blob.includes(0) && isUtf8(blob) ? blob.toString() : undefined;
}

function withMarkers(ours: string, theirs: string): string {
  const ended = (text: string): string => text.replace(/(?<=[^\n])$/, "\n");
  return `<<<<<<< merged meanwhile\n${ended(ours)}=======\n${ended(theirs)}>>>>>>> this work\n`;
}
