import { createHash } from "node:crypto";
import { basename, dirname } from "node:path";
import { readArtifact } from "@bmad/artifact-store";
import { ignoreError } from "@bmad/core";
import type { Decision } from "../engine/events.js";

export interface DecisionDocument {
  path: string;
  /** Of all its files. */
  content: string;
  /** What an approval gives as `shown`. */
  digest: string;
}

/** The document that a decision asks about, as it is now. `undefined` if it has none, or that is gone. */
export async function loadDecisionDocument({ path, files }: Decision): Promise<DecisionDocument | undefined> {
  if (path === undefined) return undefined;
  const parts = await Promise.all((files ?? [path]).map(read));
  if (parts.every((part) => part === undefined)) return undefined;
  const content = parts.join("\n\n");
  return { path, content, digest: createHash("sha256").update(content).digest("hex") };
}

async function read(file: string): Promise<string | undefined> {
  return (await readArtifact(dirname(file), basename(file)).catch(ignoreError("artifact-not-found")))?.content;
}
