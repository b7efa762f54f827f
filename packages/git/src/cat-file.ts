// A run reads objects hundreds of times, so one `git cat-file` answers for as long as questions keep coming.
import { spawn } from "node:child_process";
import type { Socket } from "node:net";

export const CAT_FILE = ["cat-file", "--batch-command=%(objectname) %(objecttype) %(objectsize)", "-z"];
/** Windows cannot delete a folder in which a process waits. */
const IDLE_MS = process.platform === "win32" ? 0 : 1000;

export interface GitObject {
  id: string;
  type: string;
  size: number;
  /** Empty unless it was asked for. */
  content: Buffer;
}

/** `name` is such as a blob's id, or `commit:path`. The answer is `undefined` if there is no such object. */
export type ObjectReader = (what: "info" | "contents", name: string) => Promise<GitObject | undefined>;

interface Question {
  what: "info" | "contents";
  name: string;
  resolve(object: GitObject | undefined): void;
  reject(error: Error): void;
}

/** How git ended while a question was open. */
type Ending = Error | { exitCode: number; stderr: string };

export function objectReader(cwd: string, env: NodeJS.ProcessEnv, errorFor: (ending: Ending) => Error): ObjectReader {
  let ask: ((question: Question) => void) | undefined;

  function start(): (question: Question) => void {
    // In a group of its own, so that it outlasts Ctrl-C and can answer while we tidy up.
    const child = spawn("git", CAT_FILE, { cwd, env, detached: process.platform !== "win32" });
    const handles = [child, ...([child.stdin, child.stdout, child.stderr] as Socket[])];
    const open: Question[] = [];
    let unread: Buffer[] = [];
    let lacking = 0;
    let stderr = "";
    let idle: NodeJS.Timeout | undefined;

    function end(ending?: Ending): void {
      if (ask === askThis) ask = undefined;
      child.stdin.end();
      if (ending) for (const question of open.splice(0)) question.reject(errorFor(ending));
    }

    function askThis(question: Question): void {
      clearTimeout(idle);
      if (open.push(question) === 1) for (const handle of handles) handle.ref();
      child.stdin.write(`${question.what} ${question.name}\0`);
    }

    child.stdout.on("data", (chunk: Buffer) => {
      unread.push(chunk);
      if ((lacking -= chunk.length) > 0) return;
      let bytes = Buffer.concat(unread);
      while (open[0]) {
        const { length, object } = parseAnswer(bytes, open[0]);
        if ((lacking = length - bytes.length) > 0) break;
        bytes = bytes.subarray(length);
        open.shift()?.resolve(object);
      }
      unread = [bytes];
      if (open.length > 0) return;
      for (const handle of handles) handle.unref();
      idle = setTimeout(end, IDLE_MS).unref();
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text));
    child.stdin.on("error", () => {});
    child.on("error", end);
    child.on("close", (exitCode, signal) =>
      end(exitCode === null ? new Error(`It was ended by ${signal}.`) : { exitCode, stderr: stderr.trim() }),
    );
    return askThis;
  }

  return (what, name) => new Promise((resolve, reject) => (ask ??= start())({ what, name, resolve, reject }));
}

/** The answer at the start of `bytes`. If its `length` is greater than theirs, it is not whole yet. */
function parseAnswer(bytes: Buffer, { what, name }: Question): { length: number; object?: GitObject } {
  const start = bytes.indexOf("\n") + 1;
  const [, id = "", type, size] = /^([\da-f]+) ([a-z]+) (\d+)\n/.exec(bytes.toString("latin1", 0, start)) ?? [];
  if (type === undefined) {
    // Git repeats the name of a missing object, with any line breaks that it has.
    const end = bytes.indexOf("\n", name.includes("\n") ? Buffer.byteLength(name) : 0);
    return { length: (end === -1 ? bytes.length : end) + 1 };
  }
  const length = what === "info" ? start : start + Number(size) + 1;
  return { length, object: { id, type, size: Number(size), content: bytes.subarray(start, length - 1) } };
}
