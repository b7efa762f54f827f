import { init } from "@bmad/sdk";
import type { Command } from "../command.js";
import { changesOutput } from "../render/changes.js";
import { printable } from "../render/diagnostics.js";
import { DRY_RUN_FLAG } from "../shared-flags.js";

export const command: Command = {
  summary: "Add the team to this project, keeping all that it has",
  flags: {
    yes: { short: "y", description: "Ask nothing" },
    scan: { description: "Fill in the stack and the project context from the code" },
    template: { value: "name", description: "Start from a stack, such as next-app, express-api or fastapi" },
    "keep-commands": { description: "Only write the commands that an agent worked out to swarm.yaml" },
    ...DRY_RUN_FLAG,
  },
  example: "init --yes --scan",
  async run({ host, flags, interactive }) {
    if (flags.has("keep-commands")) return (await import("../keep-commands.js")).keep(host, flags.has("dry-run"));
    const given = { scan: flags.has("scan"), template: flags.text("template") };
    const asks = interactive && !flags.has("yes");
    const input = asks ? await (await import("../prompts/settings.js")).askSettings(host, given) : given;
    const result = await init(host, { ...input, dryRun: flags.has("dry-run") });
    return changesOutput(result, {
      idle: "This project is already set up.",
      after: `Ready. Commit these files, so that your team gets the same set-up.\nNext: ${printable(result.next)}`,
    });
  },
};
