import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { endProcess, isRunning, type ProcessId, runShell, type ShellOptions } from "../src/index.js";
import { env, isAlive, pidIn, scratchFolder } from "./scratch.js";

const shell = (command: string, options: Partial<ShellOptions> = {}) =>
  runShell({ command, cwd: scratchFolder(), env, timeoutMs: 50_000, ...options });

/** Starts a child in a session of its own, as agents' shell tools do, and prints its pid. */
const daemon = `node -e 'const c = require("child_process").spawn("sleep", ["300"], { detached: true, stdio: "inherit" }); c.unref(); console.log(String(c.pid))'`;

describe("runShell", () => {
  it("gives the exit code and both outputs", async () => {
    const result = await shell("echo out; echo err >&2; exit 3");
    expect(result).toMatchObject({ exitCode: 3, timedOut: false, cancelled: false });
    expect(result.output.split("\n").sort()).toEqual(["", "err", "out"]);
  });

  it("gives a command that reads its input an end of file", async () => {
    expect(await shell("cat")).toMatchObject({ exitCode: 0, output: "" });
  });

  it("keeps and forwards a bounded part of endless output, with its end", async () => {
    let forwarded = "";
    const { output } = await shell("yes 日本語 | head -n 3000000; echo the end", { onOutput: (t) => (forwarded += t) });
    expect(output.length).toBeLessThan(17_000);
    expect(output).toMatch(/^[日本語\n]+the end\n$/);
    expect(forwarded.length).toBeLessThan(1_200_000);
    expect(forwarded).toMatch(/bytes of output left out][日本語\n]+the end\n$/);
  });

  it.each([
    ["in its group", "sleep 300 & echo $!"],
    ["with an emptied environment", "env -i /bin/sleep 300 & echo $!"],
    ["in another session", daemon],
  ])("ends a child left behind %s that holds the pipes", async (_, command) => {
    const { exitCode, output } = await shell(command);
    expect(exitCode).toBe(0);
    expect(Number(output)).toBeGreaterThan(1);
    expect(isAlive(Number(output))).toBe(false);
  });

  it("does not pass a command that exits with 0 when it is timed out", async () => {
    const result = await shell("trap 'exit 0' TERM; sleep 300 & wait", { timeoutMs: 200 });
    expect(result).toMatchObject({ exitCode: null, timedOut: true, cancelled: false });
  });

  it("kills a cancelled command that ignores SIGTERM", async () => {
    const stop = new AbortController();
    const result = await shell("trap '' TERM; echo $$; sleep 300", {
      signal: stop.signal,
      onOutput: () => stop.abort(),
    });
    expect(result).toMatchObject({ exitCode: null, timedOut: false, cancelled: true });
    expect(isAlive(Number(result.output))).toBe(false);
  });

  it("takes a timeout longer than Node's timers do", async () => {
    expect(await shell("sleep 0.05", { timeoutMs: 2 ** 40 })).toMatchObject({ exitCode: 0 });
  });

  it("names a folder that does not exist", async () => {
    await expect(shell("true", { cwd: "/no/such/folder" })).rejects.toThrow("/no/such/folder");
  });
});

describe("endProcess", () => {
  async function leftover() {
    const cwd = scratchFolder();
    let id!: ProcessId;
    const result = shell(`${daemon} > child; sleep 300`, { cwd, onProcess: (process) => (id = process) });
    const child = await pidIn(join(cwd, "child"));
    return { id: JSON.parse(JSON.stringify(id)) as ProcessId, child, result };
  }

  it("ends a recorded process and its descendants", async () => {
    const { id, child, result } = await leftover();
    expect(isRunning(id)).toBe(true);
    await endProcess(id);
    expect([isRunning(id), isAlive(child)]).toEqual([false, false]);
    await result;
  });

  it("leaves alone a process that only has the same pid", async () => {
    const { id, result } = await leftover();
    await endProcess({ pid: id.pid, started: "long ago", mark: "BMAD_PROCESS_other" });
    expect(isRunning(id)).toBe(true);
    await endProcess(id);
    await result;
  });
});
