/** Calls `listener` when the signal aborts, or at once if it has. Returns the way to stop listening. */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener();
  else signal?.addEventListener("abort", listener, { once: true });
  return () => signal?.removeEventListener("abort", listener);
}

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Returns the way to call it off. */
export function after(delayMs: number, listener: () => void): () => void {
  const timer = setTimeout(listener, Math.min(delayMs, LONGEST_TIMER_MS));
  return () => clearTimeout(timer);
}
