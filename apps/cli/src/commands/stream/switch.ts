import { switchStream } from "@bmad/sdk";
import type { Command } from "../../command.js";
import { namedStream, PROJECT_FLAG } from "../../shared-flags.js";

export const command: Command = {
  args: ["<name>"],
  summary: "Print the path of a stream's worktree, for cd",
  flags: PROJECT_FLAG,
  example: "stream switch payments",
  async run(context) {
    const data = await switchStream(context.host, namedStream(context));
    if (context.interactive) {
      process.stderr.write(`A program cannot move your shell. Use: cd "$(bmad-swarm stream switch ${data.name})"\n`);
    }
    return { data, text: () => data.path };
  },
};
