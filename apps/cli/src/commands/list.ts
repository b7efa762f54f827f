import { paragraphs, plainLine } from "@bmad/core";
import { type ListResult, list } from "@bmad/sdk";
import type { Command } from "../command.js";
import { choose } from "../flags.js";
import { colors } from "../render/colors.js";
import { columns } from "../render/columns.js";
import { printable, renderDiagnostics } from "../render/diagnostics.js";
import { MODE_FLAG } from "../shared-flags.js";

type Resource = ListResult["resources"][number];

const HEADINGS = { agent: "Agents", workflow: "Workflows", task: "Tasks" };
const DESCRIPTION_WIDTH = 60;

export const command: Command = {
  args: ["[agents|workflows|tasks]"],
  summary: "List agents, workflows and tasks, and the source of each",
  flags: MODE_FLAG,
  example: "list agents",
  async run({ host, args, flags }) {
    const { kind: kinds, mode: modes } = list.input.shape;
    const result = await list(host, {
      kind: choose("The kind", args[0]?.replace(/s$/i, ""), kinds.unwrap().options),
      mode: flags.choice("mode", modes.unwrap().options),
    });
    return { data: result, text: () => render(result) };
  },
};

function render({ mode, resources, diagnostics }: ListResult): string {
  const groups = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const rows = resources.filter((resource) => resource.kind === kind).map(row);
    return rows.length === 0 ? [] : `${colors.bold(heading)} (${rows.length})\n${columns(rows, "  ")}`;
  });
  const none = `Nothing found in mode ${mode}. Resources go in bmad/, in ~/.bmad/, or in a remote under sources.remotes.`;
  return paragraphs(groups.join("\n\n") || none, renderDiagnostics(diagnostics));
}

function row({ module, name, source, shadows, description }: Resource): string[] {
  const shadowed = shadows.length === 0 ? "" : `, shadows ${shadows.map((shadow) => shadow.source).join(", ")}`;
  return [
    printable(`${module}/${name}`),
    colors.cyan(source) + shadowed,
    colors.dim(plainLine(description, DESCRIPTION_WIDTH)),
  ];
}
