import { moveProject } from "@bmad/sdk";
import type { Command } from "../../command.js";
import { printable } from "../../render/diagnostics.js";

export const command: Command = {
  args: ["<name>", "[path]"],
  summary: "Point a project at another folder",
  example: "project move shop ~/work/shop",
  async run({ host, args: [project = "", repoPath = "."] }) {
    const data = await moveProject(host, { project, repoPath });
    return { data, text: () => printable(`"${data.name}" is now at ${data.repoPath}.`) };
  },
};
