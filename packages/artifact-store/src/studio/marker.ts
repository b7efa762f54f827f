import { rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { ifExists, throwIfMachineFault } from "@bmad/core";
import { writeArtifact } from "../write-artifact.js";
import { STUDIO_NAME } from "./layout.js";
import { readRecord, writeRecord } from "./record-file.js";
import { markerSchema } from "./records.js";

/**
 * The project that our marker names. Other tools write a file of the same name in their own form, which gives
 * `undefined`.
 */
export async function markedName(repoPath: string): Promise<string | undefined> {
  return (await readRecord(await markerFile(repoPath), markerSchema).catch(throwIfMachineFault))?.name;
}

/** Leaves another tool's marker as it is. */
export async function writeMarker(repoPath: string, name: string): Promise<void> {
  const marked = await markedName(repoPath);
  const isOutdated = marked === undefined ? !(await ifExists(stat(join(repoPath, STUDIO_NAME)))) : marked !== name;
  if (isOutdated) await writeRecord(await markerFile(repoPath), { name });
}

/** Turns our marker into a folder that ignores itself, for a project that git cannot yet be told about. */
export async function hideMarker(repoPath: string): Promise<void> {
  const marker = join(repoPath, STUDIO_NAME);
  const name = await markedName(repoPath);
  if (name === undefined || (await markerFile(repoPath)) !== marker) return;
  await rm(marker);
  await writeArtifact(marker, { path: ".gitignore", text: "*\n" });
  await writeRecord(await markerFile(repoPath), { name });
}

export async function removeMarker(repoPath: string, name: string): Promise<void> {
  if ((await markedName(repoPath)) === name) await rm(join(repoPath, STUDIO_NAME), { recursive: true });
}

async function markerFile(repoPath: string): Promise<string> {
  const marker = join(repoPath, STUDIO_NAME);
  return (await ifExists(stat(marker)))?.isDirectory() ? join(marker, "marker.json") : marker;
}
