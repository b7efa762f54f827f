// Apart from `init`, which would otherwise load the runner every time.
import { type Host, keepCommands } from "@bmad/sdk";
import type { CommandOutput } from "./command.js";
import { changesOutput } from "./render/changes.js";

export async function keep(host: Host, dryRun: boolean): Promise<CommandOutput> {
  return changesOutput(await keepCommands(host, { dryRun }), {
    idle: "swarm.yaml has those commands already.",
    after: "Commit it, so that your team uses the same commands.",
  });
}
