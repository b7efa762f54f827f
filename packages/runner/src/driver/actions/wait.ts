import { setTimeout as sleep } from "node:timers/promises";
import type { ActionResult } from "../../engine/effects.js";

const GLANCE_MS = 1000;

/** Goes by the wall clock, since a timer stands still while the machine sleeps. */
export async function waitUntil(until: string, now: () => Date, signal: AbortSignal): Promise<ActionResult> {
  const left = (): number => Date.parse(until) - now().getTime();
  while (left() > 0 && !signal.aborted) await sleep(Math.min(left(), GLANCE_MS), undefined, { signal }).catch(() => {});
  return { type: signal.aborted ? "aborted" : "passed" };
}
