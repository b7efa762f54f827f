import { runFolder } from "../paths.js";
import type { Repo } from "../repo.js";
import { type Log, type LogHeading, withLog } from "./logs.js";
import { loadReceipt, type Receipt, saveReceipt } from "./receipts.js";
import { holdWork } from "./refs.js";

/** What an executor keeps of a run's jobs in the user's repository, wherever they were carried out. */
export interface JobRecords {
  withLog<T>(heading: LogHeading, work: (log: Log) => Promise<T>): Promise<T>;
  holdWork(task: string, commit: string): Promise<void>;
  loadReceipt(key: string): Promise<Receipt | undefined>;
  saveReceipt(key: string, receipt: Receipt): Promise<void>;
}

export function jobRecords(repo: Repo, run: string): JobRecords {
  const folder = runFolder(repo, run);
  return {
    withLog: (heading, work) => withLog(folder, heading, work),
    holdWork: (task, commit) => holdWork(repo.git, run, task, commit),
    loadReceipt: (key) => loadReceipt(folder, key),
    saveReceipt: (key, receipt) => saveReceipt(folder, key, receipt),
  };
}
