import { describeError, plainLine } from "@bmad/core";
import { type Attention, attentionFor, describeRun, type RunControls, type RunState, summarizeRun } from "@bmad/runner";
import { runShell } from "@bmad/runtimes";
import type { Host } from "../host.js";
import type { Project } from "../project.js";

const TIMEOUT_MS = 30_000;

export interface Notifier {
  /** In place of the caller's own, which it calls. */
  onEvent: RunControls["onEvent"];
  onAttention: (attention: Attention, state: RunState) => void;
  /** Resolves once every call of the command has ended. */
  finish(): Promise<void>;
}

/** Calls `run.notify`, one call at a time. The run never waits for it, and never fails through it. */
export function openNotifier({ env }: Host, { root, config }: Project, { onEvent, onNotice }: RunControls): Notifier {
  const command = config.run.notify?.trim();
  let calls = Promise.resolve();
  let attached: string | undefined;

  async function call(notify: string, input: string): Promise<void> {
    const problem = await runShell({ command: notify, cwd: root, env, input, timeoutMs: TIMEOUT_MS }).then(
      ({ exitCode, timedOut, output }) =>
        exitCode !== 0 && (timedOut ? "It ran for more than 30 s." : `It exited with ${exitCode}. ${output}`),
      describeError,
    );
    if (problem) onNotice?.(`run.notify failed. ${plainLine(problem, 300)}`);
  }

  function onAttention(attention: Attention, state: RunState): void {
    if (!command) return;
    const input = JSON.stringify({ ...attention, run: summarizeRun(describeRun(state, { alive: true })) });
    calls = calls.then(() => call(command, `${input}\n`));
  }

  return {
    onAttention,
    onEvent(event, state) {
      if (event.type === "attached") attached = state.spec.id;
      const attention = command && state.spec.id === attached && attentionFor(event, state);
      if (attention) onAttention(attention, state);
      onEvent?.(event, state);
    },
    finish: () => calls,
  };
}
