import { remove } from "@bmad/sdk";
import type { Context, Outcome } from "../command.js";
import { usageError } from "../flags.js";
import { changesOutcome, renderChanges } from "../render/changes.js";

const IDLE = "There is nothing of bmad-swarm's to remove.";

export async function removeCommand({ host, flags, interactive }: Context): Promise<Outcome> {
  const dryRun = flags.has("dry-run");
  if (dryRun || flags.has("yes")) return changesOutcome(await remove(host, { dryRun }), { idle: IDLE });

  const preview = await remove(host, { dryRun: true });
  if (preview.changes.length === 0) return changesOutcome(preview, { idle: IDLE });
  if (!interactive) {
    throw usageError(
      "`remove` asks first, and there is no terminal to ask on.",
      "Add --yes, or --dry-run to see what would go.",
    );
  }
  const { confirm } = await import("@clack/prompts");
  process.stdout.write(`${renderChanges(preview.changes)}\n`);
  const agreed = (await confirm({ message: "Go ahead?", initialValue: false })) === true;
  return changesOutcome(agreed ? await remove(host, {}) : { changes: [], diagnostics: [] }, {
    idle: "Nothing was removed.",
  });
}
