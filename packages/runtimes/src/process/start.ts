import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { BmadError, errorMessage } from "@bmad/core";
import type { Environment } from "../types.js";
import type { Exit } from "./exit.js";
import { endDescendants, identifyProcess, newMark, type ProcessId, sendSignal } from "./identity.js";
import { innerExit, startRelay, writingExit } from "./record.js";

export interface StartedProcess {
  id: Required<ProcessId>;
  /** Its environment, where a launcher changed the one that it was asked for. */
  env?: Environment;
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Settles once the program has exited, all that it started has been ended, and its output has been read. */
  finished: Promise<Exit>;
  end(): Promise<Exit>;
  /** Where a launcher has to forward `Access.serves`: settles once those ports can be reached, or the process has ended. */
  published?: Promise<void>;
  /** Given what it printed, a launcher that confines it gives notice of each error there that the confinement caused. */
  explain?(output: string): void;
}

/** How long to wait for pipes that a process out of our reach still holds. */
const DRAIN_MS = 1000;

/** Starts a program in a process group of its own. The caller must read `stdout` and `stderr`. */
export async function startProcess(
  command: readonly string[],
  { cwd, env, record, user }: { cwd?: string; env: Environment; record?: string; user?: number },
): Promise<StartedProcess> {
  if (process.platform === "win32") {
    throw new BmadError(
      "unsupported-platform",
      "Agents and tests cannot be run on Windows, which has no process groups.",
      {
        hint: "Run this in WSL.",
      },
    );
  }
  const mark = newMark();
  const relay = record === undefined ? undefined : await startRelay(record, env);
  const toRelay = relay && [relay.stdin, relay.stdio[3] as Writable];
  const [program = "", ...args] = record === undefined ? command : writingExit(command, record);
  let child: ChildProcessWithoutNullStreams;
  try {
    child = spawn(program, args, {
      cwd,
      env: { ...env, ...(cwd && { PWD: cwd }), [mark]: "1" },
      stdio: ["pipe", ...(toRelay ?? (["pipe", "pipe"] as const))],
      detached: true,
      uid: user,
      gid: user,
    }) as ChildProcessWithoutNullStreams;
  } finally {
    for (const pipe of toRelay ?? []) pipe.destroy();
  }
  if (child.pid === undefined) {
    const [cause] = (await once(child, "error")) as [Error];
    throw new BmadError("cannot-start", `Could not start ${command[0]} in ${cwd ?? "."}: ${errorMessage(cause)}`, {
      hint: "Check that the folder exists, and that the program is installed and executable.",
      cause,
    });
  }
  const id = { ...identifyProcess(child.pid), mark };
  // A program need not read its input.
  child.stdin.on("error", () => {});

  let ending: Promise<void> | undefined;
  const endAll = (): Promise<void> => (ending ??= endDescendants(mark, id.pid));
  const { stdout, stderr } = relay ?? child;
  const closed = once(relay ?? child, "close");
  const finished = once(child, "exit").then(async (): Promise<Exit> => {
    await endAll();
    const giveUp = setTimeout(() => {
      stdout.destroy();
      stderr.destroy();
      if (relay?.pid) sendSignal(-relay.pid, "SIGKILL");
    }, DRAIN_MS);
    await closed;
    clearTimeout(giveUp);
    const exit = { code: child.exitCode, signal: child.signalCode };
    return relay ? innerExit(exit) : exit;
  });

  const end = (): Promise<Exit> => endAll().then(() => finished);
  return { id, stdin: child.stdin, stdout, stderr, finished, end };
}
