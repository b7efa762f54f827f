import { renameProject } from "@bmad/sdk";
import type { Command } from "../../command.js";
import { printable } from "../../render/diagnostics.js";

export const command: Command = {
  args: ["<name>", "<new-name>"],
  summary: "Give a project another name",
  example: "project rename shop store",
  async run({ host, args: [project = "", name = ""] }) {
    const data = await renameProject(host, { project, name });
    return { data, text: () => printable(`"${project}" is now called "${data.name}".`) };
  },
};
