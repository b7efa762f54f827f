import { type Collisions, streamConflicts } from "@bmad/sdk";
import type { Command } from "../../command.js";
import { colors } from "../../render/colors.js";
import { some, withDiagnostics } from "../../render/streams.js";
import { PROJECT_FLAG } from "../../shared-flags.js";

export const command: Command = {
  summary: "Find the streams that will collide, before merging them",
  flags: PROJECT_FLAG,
  example: "stream conflicts",
  async run({ host, flags }) {
    const data = await streamConflicts(host, { project: flags.text("project") });
    return { data, text: () => withDiagnostics(renderConflicts(data), data.diagnostics) };
  },
};

function renderConflicts({ conflicts, trunk, order }: Collisions): string {
  if (order.length === 0) return "No active streams.";
  const detail = (label: string, items: string[]): string[] => (items.length > 0 ? [`  ${label}: ${some(items)}`] : []);
  const lines = [
    ...conflicts.flatMap(({ streams, files, requirements }) => [
      colors.bold(streams.join(" and ")),
      ...detail("Files", files),
      ...detail("Requirements", requirements),
    ]),
    ...trunk.flatMap(({ stream, files, requirements }) => [
      colors.bold(`${stream} and the trunk`),
      ...detail("Files", files),
      ...detail("Requirements", requirements),
    ]),
  ];
  if (lines.length === 0) return "No collisions in the streams' plans and commits.";
  return [...lines, "", `Suggested merge order: ${order.join(", ")}`].join("\n");
}
