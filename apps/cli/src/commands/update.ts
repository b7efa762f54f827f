import { update } from "@bmad/sdk";
import type { Context, Outcome } from "../command.js";
import { changesOutcome } from "../render/changes.js";

export async function updateCommand({ host, flags }: Context): Promise<Outcome> {
  const result = await update(host, {
    dryRun: flags.has("dry-run"),
    sources: flags.has("sources"),
    force: flags.has("force"),
  });
  return changesOutcome(result, { idle: "Nothing to change." });
}
