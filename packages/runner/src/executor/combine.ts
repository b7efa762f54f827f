import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { type SharedRecords, settleRecord } from "@bmad/artifact-store";
import type { SourceText } from "@bmad/documents";
import { lockfileCommand, mergeTree, readBlobs, settleText, type TextConflict } from "@bmad/git";
import type { Repo } from "../repo.js";
import type { Combination, CombineJob } from "./jobs.js";
import { editTree } from "./trees.js";

/** Has a lockfile's own tool write it again in `tree`. `undefined` if that fails. */
export type Relock = (tree: string, path: string, command: string) => Promise<string | undefined>;

/** Git merges, with the user's own drivers. What it leaves is settled by rule where that is safe. */
export async function combine(
  repo: Repo,
  scratch: string,
  { ours, theirs, records }: Pick<CombineJob, "ours" | "theirs" | "records">,
  relock: Relock,
): Promise<Combination> {
  const merged = await mergeTree(repo.git, ours, theirs);
  const open = new Set(merged.conflicts.keys());
  const binary: Record<string, string> = {};
  const oneSided: string[] = [];
  const files: SourceText[] = [];
  const lockfiles: { fullPath: string; path: string; text: string; command: string }[] = [];
  for (const [fullPath, [baseId, oursId, theirsId]] of merged.conflicts) {
    if (!oursId || !theirsId) {
      oneSided.push(fullPath);
      continue;
    }
    const blobs = await readBlobs(repo.git, [
      oursId,
      theirsId,
      `${merged.tree}:${fullPath}`,
      ...(baseId ? [baseId] : []),
    ]);
    const [mine, other, left, base] = blobs.map(textOf);
    if (mine === undefined || other === undefined) {
      binary[fullPath] = theirsId;
      continue;
    }
    const path = posix.relative(`/${repo.prefix}`, `/${fullPath}`);
    const command = lockfileCommand(fullPath);
    if (command) lockfiles.push({ fullPath, path, text: mine, command });
    // For a file that the attributes call binary, git keeps our side and writes no markers.
    const isUnmarked = left === mine;
    const settled = isUnmarked ? undefined : settle({ path, base, ours: mine, theirs: other }, records);
    if (settled !== undefined) open.delete(fullPath);
    const text = isUnmarked ? withMarkers(mine, other) : settled;
    if (text !== undefined) files.push({ path, text });
  }

  const edited = (more: SourceText[]): Promise<string> | string =>
    files.length + more.length === 0
      ? merged.tree
      : editTree(repo, scratch, merged.tree, { files: [...files, ...more] });
  // A lockfile follows from the manifests, so it can be written only once those are whole.
  for (const { fullPath, path, command } of open.size === lockfiles.length ? lockfiles : []) {
    const text = await relock(await edited(lockfiles.filter((each) => open.has(each.fullPath))), path, command);
    if (text === undefined) break;
    files.push({ path, text });
    open.delete(fullPath);
  }
  return { tree: await edited([]), conflicts: [...open], binary, oneSided };
}

function settle(conflict: TextConflict, records: SharedRecords | undefined): string | undefined {
  const { path } = conflict;
  if (!records || !Object.values(records).includes(path)) return settleText(conflict);
  const settlement = settleRecord(records, conflict, (sides) => settleText({ path, ...sides }));
  return settlement?.disagreements.length === 0 ? settlement.text : undefined;
}

function textOf(blob: Buffer | undefined): string | undefined {
  return blob && !blob.includes(0) && isUtf8(blob) ? blob.toString() : undefined;
}

function withMarkers(ours: string, theirs: string): string {
  const ended = (text: string): string => text.replace(/(?<=[^\n])$/, "\n");
  return `<<<<<<< merged meanwhile\n${ended(ours)}=======\n${ended(theirs)}>>>>>>> this work\n`;
}
