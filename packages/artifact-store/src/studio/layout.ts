import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { ifExists } from "@bmad/core";
import { withLock } from "../lock.js";
import { BASE_FILE } from "./base.js";
import { isTemporary } from "./file-names.js";
import { firstFree } from "./names.js";

export const STUDIO_NAME = ".bmad-studio";
export const REGISTRY_FILE = "registry.json";
export const SETTINGS_FILE = "config.json";
export const PROJECTS = "projects";
export const ARCHIVE = "archive";

export interface StudioContext {
  home: string;
  root: string;
  now(): Date;
}

/** Every change reads and writes under this one lock. Readers need none, since each write is a rename. */
export function changing<T>({ root }: StudioContext, work: () => Promise<T>): Promise<T> {
  return withLock(join(root, ".locks", "store"), work);
}

export async function subfolders(parent: string): Promise<string[]> {
  const entries = (await ifExists(readdir(parent, { withFileTypes: true }))) ?? [];
  return entries.filter((entry) => entry.isDirectory()).map((entry) => join(parent, entry.name));
}

/** A folder under `parent`, called `name` if possible, that is absent or holds only what an interrupted claim left. */
export async function freeFolder(parent: string, name: string): Promise<string> {
  const free = await firstFree(name, async (candidate) => {
    if (candidate.toLowerCase() === ARCHIVE) return false;
    const entries = (await ifExists(readdir(join(parent, candidate)))) ?? [];
    return entries.every((entry) => isTemporary(entry) || entry === BASE_FILE);
  });
  return join(parent, free);
}
