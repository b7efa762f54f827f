import { paragraphs } from "@bmad/core";
import { type StreamDetail, showStream } from "@bmad/sdk";
import type { Command } from "../../command.js";
import { colors } from "../../render/colors.js";
import { columns } from "../../render/columns.js";
import { printable } from "../../render/diagnostics.js";
import { places, some, stateOf } from "../../render/streams.js";
import { PROJECT_FLAG } from "../../shared-flags.js";

export const command: Command = {
  args: ["[name]"],
  summary: "Show a stream's phases, artifacts and unmerged work",
  flags: PROJECT_FLAG,
  example: "stream show payments",
  async run({ host, args: [stream], flags }) {
    const data = await showStream(host, { project: flags.text("project"), stream });
    return { data, text: () => renderStream(data) };
  },
};

function renderStream(stream: StreamDetail): string {
  const { branch, worktree } = stream.git;
  const unsaved = worktree.unsaved.length > 0 && `Not in any commit: ${some(worktree.unsaved)}`;
  const missing = stream.worktree !== null && !worktree.exists && "The worktree's folder is missing.";
  return paragraphs(
    [
      `${colors.bold(printable(stream.name))} (${stateOf(stream)})`,
      stream.description && printable(stream.description),
      places(stream),
      branch.reason,
      unsaved,
      missing,
    ]
      .filter(Boolean)
      .join("\n"),
    `Phases\n${columns(
      stream.phases.map(({ title, state, reason }) => [title, state, reason].map(printable)),
      "  ",
    )}`,
    `Artifacts\n  ${some(stream.artifacts.map(({ path }) => path)) || "None yet."}`,
    stream.status === "active" && stream.progress.nextStep && `Next: ${stream.progress.nextStep.message}`,
  );
}
