import { onAbort } from "@bmad/core";

/** On macOS a timer counts the time that the machine sleeps. A long wait is made of short ones, so sleep costs only one. */
const STEP_MS = 10_000;

/** Returns a function that cancels it. */
export function after(delayMs: number, listener: () => void): () => void {
  let timer: NodeJS.Timeout;
  const wait = (leftMs: number): void => {
    timer = leftMs > STEP_MS ? setTimeout(wait, STEP_MS, leftMs - STEP_MS) : setTimeout(listener, leftMs);
  };
  wait(delayMs);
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
