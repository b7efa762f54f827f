import { readdir, readFile } from "node:fs/promises";
import { ifExists } from "@bmad/core";

/** The names in a folder, and none if it is missing. */
export async function listFolder(path: string): Promise<string[]> {
  return (await ifExists(readdir(path))) ?? [];
}

/** A file that we wrote ourselves, and so do not validate. `undefined` if it is missing or empty. */
export async function readJson<T>(path: string): Promise<T | undefined> {
  const text = await ifExists(readFile(path, "utf8"));
  return text ? (JSON.parse(text) as T) : undefined;
}
