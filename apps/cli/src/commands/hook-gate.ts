import { complete, type Host } from "@bmad/sdk";
import { STOP_SIGNALS } from "../command.js";

/** The gate of `complete`, without its writes. Tests run in a process group of their own, so a signal must end them. */
export function checkTask(host: Host, task: string, deadline: AbortSignal): ReturnType<typeof complete> {
  const stopped = new AbortController();
  for (const signal of STOP_SIGNALS) process.once(signal, () => stopped.abort());
  return complete(host, { task, dryRun: true }, { signal: AbortSignal.any([deadline, stopped.signal]) });
}
