// This has a file of its own, so that `init` loads the runner only with --keep-commands.
import { type Host, keepCommands } from "@bmad/sdk";
import type { CommandOutput } from "./command.js";
import { changesOutput } from "./render/changes.js";

export async function keep(host: Host, dryRun: boolean): Promise<CommandOutput> {
  return changesOutput(await keepCommands(host, { dryRun }), {
    idle: "swarm.yaml has those commands already.",
    after: "Commit it, so that your team uses the same commands.",
  });
}
