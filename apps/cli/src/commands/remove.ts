import { remove } from "@bmad/sdk";
import type { Command } from "../command.js";
import { usageError } from "../flags.js";
import { changesOutput, renderChanges } from "../render/changes.js";
import { DRY_RUN_FLAG } from "../shared-flags.js";

const IDLE = "There is nothing of bmad-swarm's to remove.";

export const command: Command = {
  summary: "Take out what init and update added",
  flags: { yes: { short: "y", description: "Do not ask first" }, ...DRY_RUN_FLAG },
  example: "remove --yes",
  async run({ host, flags, interactive }) {
    const dryRun = flags.has("dry-run");
    if (dryRun || flags.has("yes")) return changesOutput(await remove(host, { dryRun }), { idle: IDLE });

    const preview = await remove(host, { dryRun: true });
    if (preview.changes.length === 0) return changesOutput(preview, { idle: IDLE });
    if (!interactive) {
      throw usageError(
        "`remove` asks first, and there is no terminal to ask on.",
        "Add --yes, or --dry-run to see what would go.",
      );
    }
    const { confirm } = await import("@clack/prompts");
    process.stdout.write(`${renderChanges(preview.changes)}\n`);
    const agreed = (await confirm({ message: "Go ahead?", initialValue: false })) === true;
    return changesOutput(agreed ? await remove(host, {}) : { changes: [], diagnostics: [] }, {
      idle: "Nothing was removed.",
    });
  },
};
