import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs/promises";
import { constants } from "node:os";
import { join } from "node:path";
import { ifExists, readText } from "@bmad/core";
import type { Environment } from "../types.js";
import type { Exit } from "./exit.js";

/** A shell reports death by a signal as this plus the signal's number. */
const SIGNALLED = 128;

/** SIGTERM ends the shell too, so what we end leaves no exit code. */
const WRITE_EXIT = `(exec "$@"); code=$?; echo $code > "$0"; exit $code`;

/** Passes stdin to stdout and 3 to stderr, and goes on reading when nobody listens: a broken pipe would kill the writer. */
const RELAY = `trap '' PIPE; exec 4>&1
{ cat 2>/dev/null; cat >/dev/null; } <&3 >&2 &
tee /dev/fd/5 5>&1 >&4 2>/dev/null | tail -c 1048576 > "$0"; wait`;

export function writingExit(command: readonly string[], record: string): string[] {
  return ["/bin/sh", "-c", WRITE_EXIT, join(record, "exit"), ...command];
}

/** It ends by itself when the last writer has gone. */
export async function startRelay(record: string, { PATH }: Environment): Promise<ChildProcessWithoutNullStreams> {
  const relay = spawn("/bin/sh", ["-c", RELAY, join(record, "output")], {
    cwd: "/",
    env: { PATH: `/usr/bin:/bin:${PATH ?? ""}` },
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    detached: true,
  });
  await once(relay, "spawn");
  return relay;
}

/** How a program ended, given the exit of the shell that wraps it. */
export function innerExit(exit: Exit): Exit {
  const [signal] = Object.entries(constants.signals).find(([, number]) => SIGNALLED + number === exit.code) ?? [];
  return signal ? { code: null, signal: signal as NodeJS.Signals } : exit;
}

export interface Recorded {
  code: number;
  output: string;
}

/** `undefined` unless the program ended by itself. */
export async function readRecord(record: string): Promise<Recorded | undefined> {
  const code = Number.parseInt((await ifExists(readText(fs, join(record, "exit")))) ?? "", 10);
  if (Number.isNaN(code) || innerExit({ code, signal: null }).signal) return undefined;
  return { code, output: (await ifExists(readText(fs, join(record, "output")))) ?? "" };
}
