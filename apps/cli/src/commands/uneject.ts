import { uneject } from "@bmad/sdk";
import type { Command } from "../command.js";
import { changesOutput } from "../render/changes.js";

export const command: Command = {
  args: ["<name>"],
  summary: "Go back to an agent's source, keeping a backup of the copy",
  example: "uneject agent reviewer",
  async run({ host, args: [name = ""] }) {
    return changesOutput(await uneject(host, { name }), {
      idle: "This agent already follows its source.",
      after: "The agent follows its source again. Your version is in the .bak file.",
    });
  },
};
