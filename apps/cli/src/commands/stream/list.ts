import { existsSync } from "node:fs";
import { hasErrors } from "@bmad/core";
import { listStreams, type StreamSummary } from "@bmad/sdk";
import { type Command, EXIT } from "../../command.js";
import { colors } from "../../render/colors.js";
import { columns } from "../../render/columns.js";
import { printable } from "../../render/diagnostics.js";
import { stateOf, withDiagnostics } from "../../render/streams.js";
import { PROJECT_FLAG } from "../../shared-flags.js";

export const command: Command = {
  summary: "List the streams, with their phase and progress",
  flags: {
    all: { description: "Include the archived ones" },
    archived: { description: "Only the archived ones" },
    ...PROJECT_FLAG,
  },
  example: "stream list --all",
  async run({ host, flags }) {
    const status = flags.has("all") ? "all" : flags.has("archived") ? "archived" : "active";
    const data = await listStreams(host, { project: flags.text("project"), status });
    const isDamaged = hasErrors(data.diagnostics);
    const missing = data.streams.filter(({ worktree }) => worktree !== null && !existsSync(worktree));
    const list =
      isDamaged && data.streams.length === 0 ? "No stream could be read." : renderStreams(data.streams, missing);
    return { data, text: () => withDiagnostics(list, data.diagnostics), exitCode: isDamaged ? EXIT.failed : EXIT.done };
  },
};

/** `missing` are those whose worktree's folder is gone. */
function renderStreams(streams: StreamSummary[], missing: StreamSummary[]): string {
  if (streams.length === 0) return "No streams. Start one with `bmad-swarm stream create <name>`.";
  const rows = streams.map((stream) => [
    streams.some((other) => other !== stream && other.name === stream.name) ? stream.ref : stream.name,
    stateOf(stream),
    stream.phase ?? "not begun",
    storiesOf(stream.progress),
    missing.includes(stream) ? `${stream.worktree} (missing)` : (stream.worktree ?? "none"),
  ]);
  return columns([
    ["Stream", "Status", "Phase", "Stories", "Worktree"].map(colors.dim),
    ...rows.map((row) => row.map(printable)),
  ]);
}

function storiesOf({ stories: { done, total }, problem }: StreamSummary["progress"]): string {
  return problem ? "unreadable" : total > 0 ? `${done} of ${total} done` : "none";
}
