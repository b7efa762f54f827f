import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { BmadError, errorMessage, ifExists, readText } from "@bmad/core";
import type * as z from "zod";
import { writeArtifact } from "../write-artifact.js";

const VERSION = 1;

// Records are tiny and read by the hundred, and a trip to the thread pool costs several times the read itself.
const fs = { readFile: async (path: string): Promise<Uint8Array> => readFileSync(path) };

/** Resolves to `undefined` only if there is no such file: a damaged one is an error, so that nothing overwrites it. */
export async function readRecord<T>(file: string, schema: z.ZodType<T>): Promise<T | undefined> {
  const text = await ifExists(readText(fs, file));
  if (text === undefined) return undefined;
  const { version, ...json } = parseJson(file, text) as { version?: unknown };
  if (typeof version === "number" && version > VERSION) {
    throw new BmadError(
      "store-too-new",
      `${file} is of version ${version}, and this release reads version ${VERSION}.`,
      {
        hint: "Upgrade bmad-swarm.",
      },
    );
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  throw damaged(file, parsed.error.issues.map(({ path, message }) => [...path, message].join(": ")).join("; "));
}

export function writeRecord(file: string, record: object): Promise<void> {
  const text = `${JSON.stringify({ version: VERSION, ...record }, null, 2)}\n`;
  return writeArtifact(dirname(file), { path: basename(file), text });
}

function parseJson(file: string, text: string): object {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(errorMessage(error))?.[1];
    const place = position ? `${file}:${text.slice(0, Number(position)).split("\n").length}` : file;
    throw damaged(place, errorMessage(error));
  }
  if (typeof json === "object" && json !== null && !Array.isArray(json)) return json;
  throw damaged(file, "it is not a JSON object");
}

function damaged(place: string, reason: string): BmadError {
  return new BmadError("store-corrupt", `${place} is damaged (${reason}).`, {
    hint: "The file was left as it is. Correct it, or move it away.",
  });
}
