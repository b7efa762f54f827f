import { complete, type Host } from "@bmad/sdk";
import { untilStopped } from "./stop-signals.js";

/** The gate of `complete`, without its writes. */
export function checkTask(host: Host, task: string, deadline: AbortSignal): ReturnType<typeof complete> {
  return untilStopped((stop) => complete(host, { task, dryRun: true }, { signal: AbortSignal.any([deadline, stop]) }));
}
