import { addWorktree, removeWorktree } from "@bmad/sdk";
import type { Command } from "../../command.js";
import { namedStream, PROJECT_FLAG } from "../../shared-flags.js";

export const command: Command = {
  args: ["<name>"],
  summary: "Give a stream a worktree, or remove it",
  flags: { remove: { description: "Remove it if it is clean, and keep the branch" }, ...PROJECT_FLAG },
  example: "stream worktree payments",
  async run(context) {
    const data = await (context.flags.has("remove") ? removeWorktree : addWorktree)(context.host, namedStream(context));
    const text = data.worktree
      ? `The worktree of "${data.name}" is ${data.worktree}.`
      : `"${data.name}" has no worktree now.`;
    return { data, text: () => (data.branch ? `${text} Its branch is ${data.branch}.` : text) };
  },
};
