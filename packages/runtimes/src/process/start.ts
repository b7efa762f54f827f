import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { BmadError, errorMessage } from "@bmad/core";
import type { Environment } from "../types.js";
import { endDescendants, identifyProcess, newMark, type ProcessId } from "./identity.js";

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

export interface StartedProcess {
  id: Required<ProcessId>;
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Settles once the program has exited, all that it started has been ended, and its output has been read. */
  finished: Promise<Exit>;
  /** Sends SIGINT to the program alone. */
  interrupt(): void;
  end(): Promise<Exit>;
}

/** How long to wait for pipes that a process out of our reach still holds. */
const DRAIN_MS = 1000;

/** Starts a program in a process group of its own. The caller must read `stdout` and `stderr`. */
export async function startProcess(
  [program = "", ...args]: readonly string[],
  { cwd, env }: { cwd?: string; env: Environment },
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
  const child = spawn(program, args, { cwd, env: { ...env, ...(cwd && { PWD: cwd }), [mark]: "1" }, detached: true });
  if (child.pid === undefined) {
    const [cause] = (await once(child, "error")) as [Error];
    throw new BmadError("cannot-start", `Could not start ${program} in ${cwd ?? "."}: ${errorMessage(cause)}`, {
      hint: "Check that the folder exists, and that the program is installed and executable.",
      cause,
    });
  }
  const id = { ...identifyProcess(child.pid), mark };
  // A program need not read its input.
  child.stdin.on("error", () => {});

  let ending: Promise<void> | undefined;
  const endAll = (): Promise<void> => (ending ??= endDescendants(mark, id.pid));
  const closed = once(child, "close");
  const finished = once(child, "exit").then(async (): Promise<Exit> => {
    await endAll();
    const giveUp = setTimeout(() => {
      child.stdout.destroy();
      child.stderr.destroy();
    }, DRAIN_MS);
    await closed;
    clearTimeout(giveUp);
    return { code: child.exitCode, signal: child.signalCode };
  });

  const { stdin, stdout, stderr } = child;
  const end = (): Promise<Exit> => endAll().then(() => finished);
  return { id, stdin, stdout, stderr, finished, end, interrupt: () => void child.kill("SIGINT") };
}

/** Completes "The agent ...". */
export function describeExit({ code, signal }: Exit): string {
  return signal ? `was ended by ${signal}` : `exited with code ${code}`;
}
