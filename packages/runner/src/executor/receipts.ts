import { join } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import type { TaskResult } from "@bmad/runtimes";
import { readJson } from "../files.js";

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

export function loadReceipt(folder: string, key: string): Promise<Receipt | undefined> {
  return readJson(join(folder, "receipts", `${key}.json`));
}
