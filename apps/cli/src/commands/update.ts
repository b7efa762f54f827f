import { update } from "@bmad/sdk";
import type { Command } from "../command.js";
import { changesOutput } from "../render/changes.js";
import { DRY_RUN_FLAG } from "../shared-flags.js";

export const command: Command = {
  summary: "Regenerate files from swarm.yaml and the sources, keeping edits",
  flags: {
    sources: { description: "Fetch the remotes and move their pins" },
    force: { description: "Replace edited and clashing files, keeping a backup of each" },
    ...DRY_RUN_FLAG,
  },
  example: "update --dry-run",
  async run({ host, flags }) {
    const result = await update(host, {
      dryRun: flags.has("dry-run"),
      sources: flags.has("sources"),
      force: flags.has("force"),
    });
    return changesOutput(result, { idle: "Nothing to change." });
  },
};
