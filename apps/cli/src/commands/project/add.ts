import { addProject } from "@bmad/sdk";
import type { Command } from "../../command.js";
import { printable } from "../../render/diagnostics.js";

export const command: Command = {
  args: ["[path]"],
  summary: "Register a repository, or follow one that has moved",
  flags: { name: { value: "name", description: "The default is the folder's name" } },
  example: "project add ../shop",
  async run({ host, args: [repoPath = "."], flags }) {
    const data = await addProject(host, { repoPath, name: flags.text("name") });
    return { data, text: () => printable(`Registered ${data.repoPath} as "${data.name}".`) };
  },
};
