import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { identifyProcess, type Task } from "../src/index.js";

export const env = { PATH: process.env.PATH };

export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "runtimes-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Waits for a script to write a pid to `file`. */
export function pidIn(file: string) {
  return vi.waitFor(
    () => {
      const pid = Number(readFileSync(file, "utf8"));
      if (!pid) throw new Error(`${file} holds no pid yet`);
      return pid;
    },
    { timeout: 30_000 },
  );
}

export const isAlive = (pid: number) => identifyProcess(pid).started !== "";

export const someTask = (task?: Partial<Task>): Task => ({
  cwd: scratchFolder(),
  role: { name: "developer", prompt: "You build things." },
  prompt: "Build the thing.",
  variables: { BMAD_AGENT: "developer" },
  resultFile: join(scratchFolder(), "not yet made", "result.json"),
  permissions: { allow: [], directories: [] },
  timeoutMs: 50_000,
  signal: new AbortController().signal,
  onEvent: () => {},
  ...task,
});
