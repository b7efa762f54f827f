import { onAbort } from "@bmad/core";
import { after } from "./abort.js";
import { type ProcessId, sendSignal } from "./process/identity.js";
import { directLauncher, type LaunchOptions } from "./process/launcher.js";
import { watchMemory } from "./process/memory.js";
import { forwardText, keepTail } from "./process/output.js";
import type { Environment } from "./types.js";

export interface ShellOptions extends LaunchOptions {
  command: string;
  /** The command sees them as "$@". */
  args?: readonly string[];
  /** Its stdin, which is otherwise empty. */
  input?: string;

  cwd: string;
  env: Environment;
  timeoutMs: number;
  /** It is ended if it and its descendants hold more than this. With `Infinity`, their memory is only measured. */
  memoryMb?: number;
  /** How many bytes of its output to keep. The default is 16 KB. */
  keptOutput?: number | undefined;
  signal?: AbortSignal;
  /** Gets the first megabyte as it comes, and then the end. */
  onOutput?: (text: string) => void;
  /** Gets each line that the launcher adds, such as what a sandbox has blocked. `onOutput` gets it too. */
  onNotice?: (text: string) => void;
  onProcess?: (process: ProcessId) => void;
}

export interface ShellResult {
  /** `null` if the command was ended, by us or by a signal. */
  exitCode: number | null;
  timedOut: boolean;
  cancelled: boolean;
  /** The end of stdout and stderr together. */
  output: string;
  /** The most memory that it was seen to hold, if `memoryMb` was given. */
  peakMb?: number;
}

const OUTPUT_LIMIT = 16 * 1024;

/** Runs a shell command. Nothing that it started is left running. */
export async function runShell(options: ShellOptions): Promise<ShellResult> {
  const { command, args = [], launcher = directLauncher, access, cwd, env, timeoutMs, signal, onOutput } = options;
  if (signal?.aborted) return { exitCode: null, timedOut: false, cancelled: true, output: "" };

  let notices = "";
  const onNotice = (text: string): void => {
    notices += `\n${text}`;
    onOutput?.(`${text}\n`);
    options.onNotice?.(text);
  };
  const shell = await launcher.start({
    command: ["/bin/sh", "-c", command, "/bin/sh", ...args],
    cwd,
    env,
    access,
    onNotice,
  });
  const output = keepTail([shell.stdout, shell.stderr], options.keptOutput ?? OUTPUT_LIMIT);
  const flush = onOutput && forwardText([shell.stdout, shell.stderr], onOutput);
  shell.stdin.end(options.input);

  let stoppedBy: "timeout" | "signal" | "memory" | undefined;
  const stop = (cause: typeof stoppedBy) => (): void => {
    stoppedBy ??= cause;
    void shell.end();
  };
  const releases = [after(timeoutMs, stop("timeout")), onAbort(signal, stop("signal"))];
  let peakMb: number | undefined;
  const { memoryMb } = options;
  if (memoryMb !== undefined) {
    const onSample = (megabytes: number): void => {
      peakMb = Math.max(peakMb ?? 0, megabytes);
      if (megabytes <= memoryMb || stoppedBy) return;
      onNotice(`It was ended for taking more than ${memoryMb} MB of memory.`);
      // It would go on growing while it is asked to stop.
      sendSignal(-shell.id.pid, "SIGKILL");
      stop("memory")();
    };
    releases.push(watchMemory(shell.id.pid, onSample));
  }
  try {
    options.onProcess?.(shell.id);
    const { code } = await shell.finished;
    flush?.();
    shell.explain?.(output());
    // A command that answers SIGTERM with exit 0 has still not passed.
    const exitCode = stoppedBy ? null : code;
    return {
      exitCode,
      timedOut: stoppedBy === "timeout",
      cancelled: stoppedBy === "signal",
      output: output() + notices,
      ...(peakMb !== undefined && { peakMb }),
    };
  } finally {
    for (const release of releases) release();
    await shell.end();
  }
}
