import { expect, test } from "vitest";
import { commandHelp } from "../src/help.js";
import { findCommands, parseGlobals, parseInvocation } from "../src/parse.js";
import { columns } from "../src/render/columns.js";
import { COMMAND_GROUPS } from "../src/table/index.js";
import { sandbox } from "./harness.js";

const commands = COMMAND_GROUPS.flatMap((group) => group.commands);

test.each(commands)("the help of $name has an example that it accepts", (command) => {
  expect(commandHelp(command)).toContain(`Example\n  bmad-swarm ${command.example}`);
  const [beforeShell] = command.example.split(/ [<>|] /);
  const argv = beforeShell.match(/"[^"]*"|\S+/g);
  expect(findCommands(parseGlobals(argv).words, commands)).toEqual([command]);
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
