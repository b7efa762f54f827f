import { createWriteStream } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { finished } from "node:stream/promises";
import { ifExists } from "@bmad/core";
import type { AgentEvent } from "@bmad/runtimes";
import type { Step } from "../engine/events.js";
import { logPath } from "../paths.js";

export interface LogHeading {
  task: string;
  attempt: number;
  step: Step;
}

/** `output` is that of a set-up or test command. */
export type LogEvent =
  Extract<AgentEvent, { type: "text" | "tool" | "tool-result" | "retry" }> | { type: "brief" | "output"; text: string };

export type LogEntry = LogHeading & LogEvent;

export type Log = (event: LogEvent) => void;

/** Streams to disk what `work` logs, so that a talkative agent costs no memory. */
export async function withLog<T>(runFolder: string, heading: LogHeading, work: (log: Log) => Promise<T>): Promise<T> {
  const path = logPath(runFolder, heading.task);
  await mkdir(dirname(path), { recursive: true });
  const file = createWriteStream(path, { flags: "a" });
  // A transcript that cannot be written must not undo work that is paid for.
  const closed = finished(file).catch(() => {});
  // Each entry starts a line, so that one cut short by a crash cannot spoil the next.
  const log = (event: LogEvent): void => void file.write(`\n${JSON.stringify({ ...heading, ...event })}`);
  try {
    return await work(log);
  } finally {
    file.end();
    await closed;
  }
}

export async function loadLog(runFolder: string, task: string): Promise<LogEntry[]> {
  const text = (await ifExists(readFile(logPath(runFolder, task), "utf8"))) ?? "";
  return text.split("\n").flatMap((line) => {
    try {
      return [JSON.parse(line) as LogEntry];
    } catch {
      // The entry that is being written, or was when the runner died.
      return [];
    }
  });
}
