import type { Run } from "../driver/run.js";
import { fastForward } from "./fast-forward.js";
import { updateRecords } from "./records.js";

/** Hands over the work of a run whose tasks are all done. Unless more is asked for, it stays on its branch. */
export async function deliver(run: Run, { merge }: { merge: boolean }): Promise<void> {
  await updateRecords(run);
  if (merge) await fastForward(run);
}
