import { cancel, discard, type RunControls, type RunResult, resume, revise, run, runtimeNames } from "@bmad/sdk";
import { type Context, EXIT, type Handler, type Outcome, STOP_SIGNALS } from "../command.js";
import { keepHeapSmall } from "../heap.js";
import { renderRun } from "../render/run.js";
import { RunProgress } from "../render/run-progress.js";
import { scopeOf } from "./plan.js";

/** Shows a run's progress, puts its decisions to the user, and cancels it on Ctrl-C. */
export async function attend(
  { interactive }: Context,
  start: (controls: RunControls) => Promise<RunResult>,
): Promise<Outcome & { data: RunResult }> {
  const progress = new RunProgress(process.stderr);
  const cancelled = new AbortController();
  const stop = (): void => {
    if (!cancelled.signal.aborted) progress.print("Stopping the agents, and keeping their work.");
    cancelled.abort();
  };
  const ask: RunControls["ask"] = async (decision, signal) => {
    const { askDecision } = await import("./decision-prompt.js");
    return progress.whileHeld(() => askDecision(decision, signal));
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    const data = await start({
      signal: cancelled.signal,
      onEvent(event, state) {
        if (event.type === "attached") keepHeapSmall(true);
        progress.show(event, state);
      },
      onNotice: (text) => progress.print(text),
      ask: interactive ? ask : undefined,
    });
    return { data, text: () => renderRun(data), exitCode: exitCodeOf(data) };
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    progress.close();
    keepHeapSmall(false);
  }
}

function exitCodeOf(result: RunResult): number {
  const isRefused = result.id !== null && (result.merge?.merged === false || result.pullRequest?.problem);
  if (result.status === "waiting" && !isRefused) return EXIT.waiting;
  return result.status === "done" && !isRefused ? EXIT.done : EXIT.failed;
}

function sessionOf({ flags }: Context): Pick<Parameters<typeof run>[1], "merge" | "pr" | "budgetUsd" | "runtime"> {
  return {
    merge: flags.has("merge"),
    pr: flags.has("pr"),
    budgetUsd: flags.number("budget"),
    runtime: flags.choice("runtime", runtimeNames),
  };
}

export const runCommand: Handler = (context) =>
  attend(context, (controls) =>
    run(context.host, { ...scopeOf(context), built: context.flags.has("built"), ...sessionOf(context) }, controls),
  );

export const resumeCommand: Handler = (context) => {
  const { host, args, flags } = context;
  const input = { id: args[0], stream: flags.text("stream"), retry: flags.has("retry"), ...sessionOf(context) };
  return attend(context, (controls) => resume(host, input, controls));
};

export const reviseCommand: Handler = (context) => {
  const { host, args, flags } = context;
  const input = { id: args[0], stream: flags.text("stream"), budgetUsd: flags.number("budget") };
  return attend(context, (controls) => revise(host, input, controls));
};

export const cancelCommand: Handler = async ({ host, args: [id], flags }) => {
  const data = await cancel(host, { id, stream: flags.text("stream") });
  return { data, text: () => renderRun(data) };
};

export const discardCommand: Handler = async ({ host, args: [id], flags }) => {
  const data = await discard(host, { id, stream: flags.text("stream") });
  const lines = [
    data.cleared.length > 0
      ? `The work of run ${data.id} is merged, so its journal and logs are cleared.`
      : `Run ${data.id} is discarded. The next run starts from your own branch.`,
    ...data.deleted.map(
      ({ branch, commit }) => `Deleted ${branch}. To have it back: git branch ${branch} ${commit.slice(0, 12)}`,
    ),
    ...data.kept.map((branch) => `Kept ${branch}, which you have made your own.`),
  ];
  return { data, text: () => lines.join("\n") };
};
