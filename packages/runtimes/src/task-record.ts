import * as fs from "node:fs/promises";
import { join } from "node:path";
import { ifExists, readText } from "@bmad/core";
import { parseJson } from "./answer.js";
import type { SessionOptions } from "./types.js";

/** What is needed to judge a call whose starter has died. */
interface Call extends Pick<SessionOptions, "answer" | "spent"> {
  version: 1;
}

export function recordOf(resultFile: string): string {
  return `${resultFile}.record`;
}

/** An earlier call's exit code must not count for this one. */
export async function beginRecord(resultFile: string, { answer, spent }: SessionOptions): Promise<string> {
  const record = recordOf(resultFile);
  await fs.rm(record, { force: true, recursive: true });
  await fs.mkdir(record, { recursive: true });
  await fs.writeFile(join(record, "call.json"), JSON.stringify({ version: 1, answer, spent } satisfies Call));
  return record;
}

export async function readCall(resultFile: string): Promise<Call | undefined> {
  return parseJson((await ifExists(readText(fs, join(recordOf(resultFile), "call.json")))) ?? "") as Call | undefined;
}
