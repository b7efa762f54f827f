import { overview, type RunControls, type RunResult } from "@bmad/sdk";
import { type CommandOutput, type Context, EXIT } from "./command.js";
import { keepHeapSmall } from "./heap.js";
import { renderRun } from "./render/run.js";
import { RunProgress } from "./render/run-progress.js";
import { STOP_SIGNALS } from "./stop-signals.js";

/** Shows a run's progress, puts its decisions to the user, and cancels it on Ctrl-C. */
export async function attend(
  { host, interactive, json }: Context,
  start: (controls: RunControls) => Promise<RunResult>,
): Promise<CommandOutput & { data: RunResult }> {
  const progress = new RunProgress(process.stderr);
  const cancelled = new AbortController();
  const stop = (): void => {
    if (!cancelled.signal.aborted) progress.print("Stopping the agents, and keeping their work.");
    cancelled.abort();
  };
  const ask: RunControls["ask"] = async (decision, signal) => {
    const { askDecision } = await import("./prompts/decision.js");
    return progress.whileHeld(() => askDecision(decision, signal));
  };
  const confirm: RunControls["confirm"] = async (text, question) => {
    const { askToConfirm } = await import("./prompts/confirm.js");
    return progress.whileHeld(() => askToConfirm(text, question, cancelled.signal));
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  keepHeapSmall(true);
  try {
    const data = await start({
      signal: cancelled.signal,
      onEvent: (event, state) => progress.show(event, state),
      onNotice: (text) => progress.print(text),
      ask: interactive ? ask : undefined,
      confirm: interactive ? confirm : undefined,
    });
    const text = json ? "" : await closingLines(host, data);
    return { data, text: () => text, exitCode: exitCodeOf(data) };
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    progress.close();
    keepHeapSmall(false);
  }
}

export async function closingLines(host: Context["host"], run: RunResult): Promise<string> {
  if (run.id === null) return renderRun(run);
  return renderRun(run, (await overview(host, { id: run.id, stream: run.stream ?? undefined })).overview);
}

function exitCodeOf(result: RunResult): number {
  const ended = result.id !== null && result.pullRequest?.state;
  if (ended) return ended === "merged" ? EXIT.done : EXIT.failed;
  const isRefused = result.id !== null && (result.merge?.merged === false || result.pullRequest?.problem);
  if (result.status === "waiting" && !isRefused) return EXIT.waiting;
  return result.status === "done" && !isRefused ? EXIT.done : EXIT.failed;
}
