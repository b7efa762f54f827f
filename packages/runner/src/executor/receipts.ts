import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import { ifExists } from "@bmad/core";
import type { TaskResult } from "@bmad/runtimes";

/** Proof that an agent finished a job, for the moment between its exit and the journal's next line. */
export interface Receipt {
  call: string;
  result: TaskResult;
  /** The agent's changes are only in its workspace, so the receipt is worth nothing without that. */
  unsaved?: boolean;
}

export function saveReceipt(folder: string, key: string, receipt: Receipt): Promise<void> {
  return writeArtifact(folder, { path: `receipts/${key}.json`, text: JSON.stringify(receipt) });
}

export async function loadReceipt(folder: string, key: string): Promise<Receipt | undefined> {
  const text = await ifExists(readFile(join(folder, "receipts", `${key}.json`), "utf8"));
  return text === undefined ? undefined : (JSON.parse(text) as Receipt);
}
