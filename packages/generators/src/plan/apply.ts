import { BmadError, errorCode, errorMessage, type FileSystem, ifExists, readText, replaceFile } from "@bmad/core";
import { dirname, join } from "pathe";
import { LOCK_FILE } from "../lock.js";
import type { Change, FilePlan } from "./changes.js";

// A fixed name, so that the next attempt reuses whatever a killed one left.
const TEMPORARY = ".bmad-tmp";

/**
 * Carries out a plan. Each file is replaced atomically and the lock is settled last, so after a failure or a kill
 * at any point, planning and applying again finishes the job.
 */
export async function applyPlan(fs: FileSystem, root: string, plan: FilePlan): Promise<void> {
  const { changes, interimLock, prune = [], sweep = [], lockFile = LOCK_FILE } = plan;
  const make = (change: Change): Promise<void> => explain(change.path, applyChange(fs, root, change));
  let lock = changes.find(({ path }) => path === lockFile);
  if (lock && interimLock !== undefined) {
    await make({ ...lock, after: interimLock });
    lock = { ...lock, before: interimLock };
  }
  for (const change of changes) if (change.path !== lockFile) await make(change);
  for (const path of sweep) await explain(path, ifExists(fs.rm(join(root, path + TEMPORARY), { force: true })));
  for (const path of prune.toSorted().reverse()) await explain(path, removeIfEmpty(fs, join(root, path)));
  if (lock) await make(lock);
}

async function applyChange(fs: FileSystem, root: string, { path, before, after }: Change): Promise<void> {
  const file = join(root, path);
  if (path.endsWith("/")) {
    await fs.mkdir(file, { recursive: true });
    return;
  }
  const current = await ifExists(readText(fs, file, { keepBom: true }));
  if (current === after) return;
  if (current !== before) {
    throw new BmadError("changed-meanwhile", `${path} changed after it was read, so it was not written.`, {
      hint: "Run the command again.",
      kind: "conflict",
    });
  }
  if (after === undefined) return fs.rm(file);
  if (current === undefined) await fs.mkdir(dirname(file), { recursive: true });
  const real = current === undefined ? file : await fs.realpath(file);
  await replaceFile(fs, real, after, { temporary: real + TEMPORARY });
}

async function removeIfEmpty(fs: FileSystem, folder: string): Promise<void> {
  try {
    await ifExists(fs.rmdir(folder));
  } catch (error) {
    if (errorCode(error) !== "ENOTEMPTY") throw error;
  }
}

async function explain(path: string, work: Promise<unknown>): Promise<void> {
  try {
    await work;
  } catch (cause) {
    if (cause instanceof BmadError || errorCode(cause) === undefined) throw cause;
    throw new BmadError("write-failed", `Could not write ${path}: ${errorMessage(cause)}`, {
      hint: "Nothing of yours was lost. Check permissions and free space, then run the same command again to finish.",
      cause,
    });
  }
}
