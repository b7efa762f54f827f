import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { GLOBAL_FLAGS } from "../src/flags.js";
import { flagLabel, usageLine } from "../src/help.js";
import { COMMAND_GROUPS } from "../src/table/index.js";

const PAGE = fileURLToPath(new URL("../../../docs/cli.md", import.meta.url));

const flagList = (flags = {}) =>
  Object.entries(flags)
    .map(([name, flag]) => `- \`${flagLabel(name, flag)}\`: ${flag.description}`)
    .join("\n");

function reference() {
  const groups = COMMAND_GROUPS.flatMap(({ title, commands }) => [
    `## ${title}`,
    ...commands.flatMap((command) => [
      `### \`${usageLine(command)}\``,
      `${command.summary}. Example: \`bmad-swarm ${command.example}\``,
      flagList(command.flags),
    ]),
  ]);
  return ["## Flags of every command", flagList(GLOBAL_FLAGS), ...groups].filter(Boolean).join("\n\n");
}

it("lists every command and flag in docs/cli.md (vitest --update rewrites them)", async () => {
  const page = readFileSync(PAGE, "utf8").replace(/(?<=<!-- commands -->\n).*/s, () => `\n${reference()}\n`);
  await expect(page).toMatchFileSnapshot(PAGE);
});
