import { eject, uneject } from "@bmad/sdk";
import manifest from "../../package.json" with { type: "json" };
import type { Context, Outcome } from "../command.js";
import { changesOutcome } from "../render/changes.js";

export async function ejectCommand({ host, args: [name = ""], flags }: Context): Promise<Outcome> {
  const merge = flags.has("merge");
  const result = await eject(host, { name, merge, builtinVersion: manifest.version });
  return changesOutcome(
    result,
    merge
      ? { idle: "Nothing has changed upstream.", after: "Merged." }
      : { idle: "Nothing to change.", after: "Edit the file in overrides/agents/, then run: bmad-swarm update" },
  );
}

export async function unejectCommand({ host, args: [name = ""] }: Context): Promise<Outcome> {
  return changesOutcome(await uneject(host, { name }), {
    idle: "This agent already follows its source.",
    after: "The agent follows its source again. Your version is in the .bak file.",
  });
}
