import { init } from "@bmad/sdk";
import type { Context, Outcome } from "../command.js";
import { changesOutcome } from "../render/changes.js";
import { printable } from "../render/diagnostics.js";

export async function initCommand({ host, flags, interactive }: Context): Promise<Outcome> {
  const given = { scan: flags.has("scan"), template: flags.text("template") };
  const asks = interactive && !flags.has("yes");
  const input = asks ? await (await import("./init-questions.js")).askSettings(host, given) : given;
  const result = await init(host, { ...input, dryRun: flags.has("dry-run") });
  return changesOutcome(result, {
    idle: "This project is already set up.",
    after: `Ready. Commit these files, so that your team gets the same set-up.\nNext: ${printable(result.next)}`,
  });
}
