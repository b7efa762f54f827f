import { text } from "node:stream/consumers";
import { answerHook } from "@bmad/hooks";
import type { Command } from "../command.js";
import { usageError } from "../flags.js";

export const command: Command = {
  summary: "Answer the Claude Code hook event on stdin; the generated hooks call this",
  example: "hook < event.json",
  /** Speaks Claude Code's hook protocol, and so sets its own output and exit code. */
  async run({ host }) {
    if (process.stdin.isTTY) {
      throw usageError(
        "`hook` reads a Claude Code event on stdin.",
        "To try a gate, run `bmad-swarm complete <task> --dry-run`.",
      );
    }
    const reply = await answerHook(await text(process.stdin), {
      ...host,
      // Loaded late, because most events have no gate to run.
      checkTask: async (task, cwd, signal) =>
        (await import("../hook-gate.js")).checkTask({ ...host, cwd }, task, signal),
    });
    process.stdout.write(reply.stdout);
    process.stderr.write(reply.stderr);
    process.exitCode = reply.exitCode;
  },
};
