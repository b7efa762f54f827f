import { addProject, listProjects, moveProject, removeProject } from "@bmad/sdk";
import type { Handler } from "../command.js";
import { colors } from "../render/colors.js";
import { columns } from "../render/columns.js";
import { printable } from "../render/diagnostics.js";
import { withDiagnostics } from "../render/streams.js";

export const addCommand: Handler = async ({ host, args: [repoPath = "."], flags }) => {
  const data = await addProject(host, { repoPath, name: flags.text("name") });
  return { data, text: () => printable(`Registered ${data.repoPath} as "${data.name}".`) };
};

export const listCommand: Handler = async ({ host }) => {
  const data = await listProjects(host, {});
  const rows = data.projects.map(({ name, repoPath, repoExists }) => [
    printable(name),
    printable(repoPath),
    repoExists ? "" : colors.yellow("missing: run `bmad-swarm project add` in its new place"),
  ]);
  const list = rows.length > 0 ? columns(rows) : "No project is registered. Run `bmad-swarm project add` in one.";
  return { data, text: () => withDiagnostics(list, data.diagnostics) };
};

export const moveCommand: Handler = async ({ host, args: [project = "", repoPath = "."] }) => {
  const data = await moveProject(host, { project, repoPath });
  return { data, text: () => printable(`"${data.name}" is now at ${data.repoPath}.`) };
};

export const removeCommand: Handler = async ({ host, args: [project = ""] }) => {
  const data = await removeProject(host, { project });
  return {
    data,
    text: () =>
      printable(
        `Unregistered "${data.name}". Its artifacts, streams and worktrees are kept, and \`project add\` brings them back.`,
      ),
  };
};
