import { removeProject } from "@bmad/sdk";
import type { Command } from "../../command.js";
import { printable } from "../../render/diagnostics.js";

export const command: Command = {
  args: ["<name>"],
  summary: "Unregister a project, keeping its artifacts and streams",
  example: "project remove shop",
  async run({ host, args: [project = ""] }) {
    const data = await removeProject(host, { project });
    return {
      data,
      text: () =>
        printable(
          `Unregistered "${data.name}". Its artifacts, streams and worktrees are kept, and \`project add\` brings them back.`,
        ),
    };
  },
};
