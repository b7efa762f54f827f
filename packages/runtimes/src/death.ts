import { describeError } from "@bmad/core";
import { INTERRUPT_MS, unlessAborted } from "./abort.js";
import { describeExit } from "./process/exit.js";
import { keepTail } from "./process/output.js";
import type { StartedProcess } from "./process/start.js";
import type { Ending } from "./types.js";

/** Resolves, once the process is gone, to how it ended and the last that it wrote to stderr. */
export function describeDeath(title: string, { stderr, finished }: StartedProcess): Promise<string> {
  const tail = keepTail([stderr], 4096);
  return finished.then((exit) => `${title} ${describeExit(exit)}.\n${tail()}`.trim());
}

/** A dying process shows first as a broken connection, so this waits a moment for `death`, which says more. */
export async function endingAfter(error: unknown, death: Promise<string>): Promise<Ending> {
  const message = await unlessAborted(death, AbortSignal.abort(), INTERRUPT_MS);
  return message ? { outcome: "failed", message, crashed: true } : { outcome: "failed", message: describeError(error) };
}
