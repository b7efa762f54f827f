import { listProjects } from "@bmad/sdk";
import type { Command } from "../../command.js";
import { colors } from "../../render/colors.js";
import { columns } from "../../render/columns.js";
import { printable } from "../../render/diagnostics.js";
import { withDiagnostics } from "../../render/streams.js";

export const command: Command = {
  summary: "List the registered projects",
  example: "project list",
  async run({ host }) {
    const data = await listProjects(host, {});
    const rows = data.projects.map(({ name, repoPath, repoExists }) => [
      printable(name),
      printable(repoPath),
      repoExists ? "" : colors.yellow("missing: run `bmad-swarm project add` in its new place"),
    ]);
    const list = rows.length > 0 ? columns(rows) : "No project is registered. Run `bmad-swarm project add` in one.";
    return { data, text: () => withDiagnostics(list, data.diagnostics) };
  },
};
