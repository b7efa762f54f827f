import { onAbort } from "@bmad/core";

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Returns the way to call it off. */
export function after(delayMs: number, listener: () => void): () => void {
  const timer = setTimeout(listener, Math.min(delayMs, LONGEST_TIMER_MS));
  return () => clearTimeout(timer);
}

/** Settles as `work` does, or with `undefined` once the signal has been aborted for `graceMs`. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal, graceMs = 0): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    let callOff = (): void => {};
    const release = onAbort(signal, () => (callOff = after(graceMs, () => resolve(undefined))));
    void work.then(resolve, reject).finally(() => {
      release();
      callOff();
    });
  });
}

/** How long an interrupted agent gets to stop by itself and report what it spent. */
export const INTERRUPT_MS = 2000;
