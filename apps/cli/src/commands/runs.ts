import { plainLine } from "@bmad/core";
import { describeCost, type RunSummary, runs } from "@bmad/sdk";
import type { Command } from "../command.js";
import { colors } from "../render/colors.js";
import { columns } from "../render/columns.js";
import { printable } from "../render/diagnostics.js";
import { STREAM_FLAG } from "../shared-flags.js";

export const command: Command = {
  summary: "List the runs, newest first",
  flags: STREAM_FLAG,
  example: "runs --json",
  async run({ host, flags }) {
    const data = await runs(host, { stream: flags.text("stream") });
    return { data, text: () => renderRuns(data.runs) };
  },
};

function renderRuns(runs: readonly RunSummary[]): string {
  if (runs.length === 0) return "There is no run yet. Start one with `bmad-swarm run`.";
  const rows = runs.map(({ id, status, interrupted, stories, costUsd, branch, request }) => [
    id,
    interrupted ? "interrupted" : status,
    `${stories.filter((story) => story.status === "done").length}/${stories.length}`,
    describeCost(costUsd),
    branch,
    plainLine(printable(request ?? ""), 50),
  ]);
  return columns([["Run", "Status", "Stories", "Cost", "Branch", "Request"].map(colors.bold), ...rows]);
}
