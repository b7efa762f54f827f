// What a hook costs when it has nothing to check, which is on every write of every Claude Code session.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { CLI, medianMs, report, scratch } from "./measure.mjs";

const { base, env } = scratch();
const cwd = join(base, "project");
mkdirSync(cwd);
const input = JSON.stringify({ hook_event_name: "PreToolUse", tool_name: "Write", cwd });
const timeOf = (...args) => medianMs(() => execFileSync(process.execPath, args, { cwd, env, input }), 41);

execFileSync(process.execPath, [CLI, "init", "--yes"], { cwd, env });
const bare = await timeOf("-e", "0");
report(
  "The generated hook, with nothing to check",
  (await timeOf(".claude/hooks/bmad-swarm.mjs")) / bare,
  "× `node -e 0`",
  2,
);
report("`hook`, with nothing to check", (await timeOf(CLI, "hook")) / bare, "× `node -e 0`", 2);
