import { paragraphs } from "@bmad/core";
import { type Decision, describeDecision, type Overview, type RunResult, type RunView } from "@bmad/sdk";
import { colors } from "./colors.js";
import { printable } from "./diagnostics.js";
import { renderLeftOut } from "./left-out.js";
import { renderOverview } from "./overview.js";
import { renderPullRequest } from "./pull-request.js";

const LISTED = 15;

/** How a run ended, and where that leaves the whole product. */
export function renderRun(run: RunResult, overview: Overview = []): string {
  if (run.id === null) {
    const leftOut = renderLeftOut(run.leftOut ?? []);
    return leftOut === ""
      ? "Every story that you asked for is done already, so there was nothing to build."
      : `There was nothing to build.\n\n${leftOut}`;
  }
  return paragraphs(`\n${headline(run)}`, renderOverview(overview, LISTED), delivery(run));
}

function headline({ id, status, reason }: RunView): string {
  const { green, red, yellow, cyan } = colors;
  const paint = { done: green, failed: red, waiting: yellow, cancelled: yellow, running: cyan }[status];
  // A single task's failure is told in full further down.
  const why = reason === null || reason.startsWith("Task ") ? "" : ` ${printable(reason)}`;
  return `${colors.bold(`Run ${id}`)}: ${paint(status)}.${why}`;
}

export function renderDecisions(decisions: readonly Decision[]): string {
  return renderOverview(
    [{ id: "needs-you", title: "Waiting for you", items: decisions.map(describeDecision) }],
    Infinity,
  );
}

/** What came of `--merge` or `--pr`. */
function delivery({ base, merge, pullRequest }: RunView): string {
  if (merge?.merged) return `Merged into ${base ?? "your checkout"}. \`bmad-swarm report\` describes the work.`;
  if (merge) return `${colors.red("Not merged.")} ${printable(merge.reason ?? "")}`;
  return pullRequest ? renderPullRequest(pullRequest) : "";
}
