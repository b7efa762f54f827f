import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMAND_NAMES, loadCommands } from "../src/commands/index.js";
import { commandHelp } from "../src/help.js";
import { findCommands, parseGlobals, parseInvocation } from "../src/parse.js";
import { columns } from "../src/render/columns.js";
import { sandbox } from "./harness.js";

const commands = await loadCommands(COMMAND_NAMES);

test("each file in commands/ is the one command of its name", () => {
  const files = readdirSync(new URL("../src/commands", import.meta.url), { recursive: true });
  const named = COMMAND_NAMES.map((name) => `${name.replace(/ agent$/, "").replace(" ", "/")}.ts`);
  expect(new Set(files.filter((file) => file.endsWith(".ts")))).toEqual(new Set(["index.ts", ...named]));
});

test("--help leads with five commands and names the rest, and --all gives their summaries", async () => {
  const box = sandbox();
  const [short, long] = await Promise.all([box.cli("--help"), box.cli("--help", "--all")]);
  const [, first, rest] = short.stdout.split("\n\n");
  expect(first.match(/(?<=^ {2})\w+/gm)).toEqual(["demo", "init", "status", "plan", "run"]);
  expect(rest.split(/, |,?\n| {2,}/)).toEqual(expect.arrayContaining(COMMAND_NAMES));
  for (const { summary } of commands) expect(long.stdout).toContain(summary);
});

test.each(commands)("the help of $name has an example that it accepts", async (command) => {
  expect(commandHelp(command)).toContain(`Example\n  bmad-swarm ${command.example}`);
  const [beforeShell] = command.example.split(/ [<>|] /);
  const argv = beforeShell.match(/"[^"]*"|\S+/g);
  expect(await findCommands(parseGlobals(argv).words)).toEqual([command]);
  expect(parseInvocation(argv, command).command).toBe(command);
});

test.each([
  [["stauts"], 'There is no command "stauts".', "bmad-swarm status"],
  [["eject", "reviewer"], 'no command "eject reviewer"', "eject agent <name>"],
  [["run", "--marge"], "`run` has no flag --marge.", "--merge"],
  [["run", "add", "login"], 'Unexpected argument "login".', "in quotes"],
  [["show"], "`show` needs <name>.", "Usage"],
  [["status", "-C", "nowhere"], "is not a folder.", "-C"],
])("%j exits with 2 and one JSON error that says what to do", async (args, message, hint) => {
  const { exitCode, json } = await sandbox().cli(...args, "--json");
  expect(exitCode).toBe(2);
  expect(json.error.message).toContain(message);
  expect(json.error.hint).toContain(hint);
});

test("-C works before and after the command", async () => {
  const box = sandbox({ "shop/swarm.yaml": "", "shop/docs/prd.md": "# Shop\n\n## Requirements\n\n- FR1: It sells.\n" });
  const results = await Promise.all([
    box.cli("-C", "shop", "status", "--json"),
    box.cli("status", "--json", "-C", "shop"),
  ]);
  expect(results.map(({ json }) => json.counts.requirements)).toEqual([1, 1]);
});

test("columns line up past colours and wide characters", () => {
  const rows = [
    ["日本", "a"],
    ["\u001B[1mx\u001B[0m", "b"],
  ];
  expect(columns(rows)).toBe("日本  a\n\u001B[1mx\u001B[0m     b");
});
