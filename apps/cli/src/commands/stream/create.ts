import { createStream } from "@bmad/sdk";
import type { Command } from "../../command.js";
import { usageError } from "../../flags.js";
import { renderNewStream } from "../../render/streams.js";
import { PROJECT_FLAG } from "../../shared-flags.js";

export const command: Command = {
  args: ["<name>"],
  summary: "Start a feature with its own plan, branch and worktree",
  flags: {
    worktree: { description: "Make a worktree, whatever the settings say, or fail" },
    "no-worktree": { description: "Make no branch and no worktree" },
    description: { value: "text", description: "What the stream is for" },
    ...PROJECT_FLAG,
  },
  example: "stream create payments",
  async run({ host, args: [name = ""], flags }) {
    const [wanted, unwanted] = [flags.has("worktree"), flags.has("no-worktree")];
    if (wanted && unwanted) {
      throw usageError("--worktree and --no-worktree contradict each other.", "Give one of them.");
    }
    const worktree = wanted || unwanted ? wanted : undefined;
    const data = await createStream(host, {
      project: flags.text("project"),
      name,
      description: flags.text("description"),
      worktree,
    });
    return { data, text: () => renderNewStream("Created", data) };
  },
};
