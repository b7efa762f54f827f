import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { COMMAND_GROUPS, COMMAND_NAMES, loadCommands } from "../src/commands/index.js";
import { GLOBAL_FLAGS } from "../src/flags.js";
import { flagLabel } from "../src/help.js";

const PAGE = fileURLToPath(new URL("../../../docs/cli.md", import.meta.url));

const commands = await loadCommands(COMMAND_NAMES);

const flagLines = (flags = {}) =>
  Object.entries(flags).map(([name, flag]) => `- \`${flagLabel(name, flag)}\`: ${flag.description}`);
const takers = (line) => commands.filter(({ flags }) => flagLines(flags).includes(line)).map(({ name }) => name);
const wrap = (text) =>
  text
    .match(/.{1,118}(?:, |$)/g)
    .map((line) => line.trimEnd())
    .join("\n");

/** Each flag that several commands have is given once, under the list of them. */
function sharedFlags() {
  const lists = new Map();
  for (const line of new Set(commands.flatMap(({ flags }) => flagLines(flags)))) {
    const names = takers(line).map((name) => `\`${name}\``);
    if (names.length > 1) lists.set(names.join(", "), [...(lists.get(names.join(", ")) ?? []), line]);
  }
  return [...lists].flatMap(([names, lines]) => [wrap(`${names}:`), lines.join("\n")]);
}

function entry({ name, args = [], summary, flags }) {
  const own = flagLines(flags).filter((line) => takers(line).length === 1);
  return [`- **\`${[name, ...args].join(" ")}\`**: ${summary}`, ...own].join("\n  ");
}

function reference() {
  const groups = Object.entries(COMMAND_GROUPS).flatMap(([title, group]) => [
    `## ${title}`,
    commands
      .filter(({ name }) => name in group)
      .map(entry)
      .join("\n"),
  ]);
  const note = "Each command is listed with the flags that only it has. The rest are [shared](#shared-flags).";
  const everywhere = ["Every command:", flagLines(GLOBAL_FLAGS).join("\n")];
  return [note, ...groups, "## Shared flags", ...everywhere, ...sharedFlags()].join("\n\n");
}

it("lists every command and flag in docs/cli.md (vitest --update rewrites them)", async () => {
  const page = readFileSync(PAGE, "utf8").replace(/(?<=<!-- commands -->\n).*/s, () => `\n${reference()}\n`);
  await expect(page).toMatchFileSnapshot(PAGE);
});
