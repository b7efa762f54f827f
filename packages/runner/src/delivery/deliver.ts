import type { Run } from "../driver/run.js";
import { outcomeOf } from "../engine/outcome.js";
import { fastForward } from "./fast-forward.js";
import { publish } from "./pull-request.js";
import { updateRecords } from "./records.js";
import type { Remote } from "./remote.js";

/** Hands over a run's work. Unless more is asked for, it stays on its branch. Unfinished work can only be a draft. */
export async function deliver(
  run: Run,
  { merge, remote }: { merge: boolean; remote?: Remote | undefined },
): Promise<void> {
  const { status } = outcomeOf(run.state);
  if (status === "done") await updateRecords(run);
  if (status === "done" && merge) await fastForward(run);
  if (run.state.halt?.status !== "cancelled" && remote) await publish(run, remote);
}
