import * as fs from "node:fs/promises";
import { readText } from "@bmad/core";
import { parseJson } from "./answer.js";

/** Another program's settings. They are empty where that program would find none either. */
export function readSettings(path: string): Promise<string> {
  return readText(fs, path).catch(() => "");
}

export async function readJsonSettings<T extends object>(path: string): Promise<Partial<T>> {
  return parseJson(await readSettings(path)) ?? {};
}
