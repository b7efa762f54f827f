import { HEARTBEAT_MS } from "../protocol.js";

/** Calls `beat` ever less often, until the function that it returns is called. */
export function startHeartbeats(beat: () => void): () => void {
  let timer: NodeJS.Timeout;
  function schedule(ms: number): void {
    timer = setTimeout(() => {
      beat();
      schedule(Math.min(ms * 2, HEARTBEAT_MS.last));
    }, ms);
  }
  schedule(HEARTBEAT_MS.first);
  return () => clearTimeout(timer);
}
