import { rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { ifExists, throwIfMachineFault } from "@bmad/core";
import { STUDIO_NAME } from "./layout.js";
import { readRecord, writeRecord } from "./record-file.js";
import { markerSchema } from "./records.js";

/** Other tools write markers too, in forms of their own, and those name nothing. */
export async function markedName(repoPath: string): Promise<string | undefined> {
  return (await readRecord(join(repoPath, STUDIO_NAME), markerSchema).catch(throwIfMachineFault))?.name;
}

/** Leaves another tool's marker as it is. */
export async function writeMarker(repoPath: string, name: string): Promise<void> {
  const marker = join(repoPath, STUDIO_NAME);
  const marked = await markedName(repoPath);
  const isOutdated = marked === undefined ? !(await ifExists(stat(marker))) : marked !== name;
  if (isOutdated) await writeRecord(marker, { name });
}

export async function removeMarker(repoPath: string, name: string): Promise<void> {
  if ((await markedName(repoPath)) === name) await rm(join(repoPath, STUDIO_NAME));
}
