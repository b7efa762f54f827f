import { eject } from "@bmad/sdk";
import manifest from "../../package.json" with { type: "json" };
import type { Command } from "../command.js";
import { changesOutput } from "../render/changes.js";

export const command: Command = {
  args: ["<name>"],
  summary: "Copy an agent to overrides/, to edit it freely",
  flags: { merge: { description: "Merge what has changed upstream into the copy" } },
  example: "eject agent reviewer",
  async run({ host, args: [name = ""], flags }) {
    const merge = flags.has("merge");
    const result = await eject(host, { name, merge, builtinVersion: manifest.version });
    return changesOutput(
      result,
      merge
        ? { idle: "Nothing has changed upstream.", after: "Merged." }
        : { idle: "Nothing to change.", after: "Edit the file in overrides/agents/, then run: bmad-swarm update" },
    );
  },
};
