import { listSome, plainLine } from "@bmad/core";
import {
  type Decision,
  describeCost,
  EXIT_CODE_NOTE,
  proofWord,
  type RunResult,
  type RunView,
  type TaskView,
} from "@bmad/sdk";
import { colors } from "./colors.js";
import { printable } from "./diagnostics.js";
import { renderLeftOut } from "./left-out.js";
import { renderPullRequest } from "./pull-request.js";

const SHOWN = 30;
const REASON_LENGTH = 200;

/** How a run ended: what was built, what failed and why, the cost, and what to do now. */
export function renderRun(run: RunResult): string {
  const leftOut = renderLeftOut(run.leftOut ?? []);
  if (run.id === null) {
    return leftOut === ""
      ? "Every story that you asked for is done already, so there was nothing to build."
      : `There was nothing to build.\n\n${leftOut}`;
  }
  const inState = (...states: TaskView["state"][]): TaskView[] =>
    run.tasks.filter(({ state }) => states.includes(state));
  const building = (...states: TaskView["state"][]): TaskView[] =>
    inState(...states).filter(({ type }) => type === "implementation");
  const labels = (tasks: TaskView[]): string[] => tasks.map(({ label }) => label);
  const written = inState("done").flatMap(({ kind, document = "" }) => (kind === "document" ? document : []));
  const flags = run.tasks.flatMap((task) => task.flags.map((flag) => `${task.id}: ${flag}`));
  const sections = [
    `\n${headline(run)}`,
    block("Built", building("done").map(builtLine)),
    block("Not proven", building("done").flatMap(unprovenLines)),
    building("done").some(({ proof }) => proof?.basis === "exit-code") ? colors.dim(EXIT_CODE_NOTE) : "",
    block("Scenarios", run.tasks.flatMap(scenarioLines)),
    block("Written", written.length > 0 ? [written.join(", ")] : []),
    block(
      "Failed",
      inState("failed")
        .filter(({ cancelled }) => !cancelled)
        .map(failedLine),
    ),
    block(
      "Cancelled",
      inState("failed")
        .filter(({ cancelled }) => cancelled)
        .map(cancelledLine),
    ),
    block("Blocked by a failure", labels(building("blocked"))),
    block("Not finished", labels(building("ready", "pending", "waiting"))),
    block("Changes to tests, worth a look", flags),
    block("Flaky tests", run.flaky?.tests ?? []),
    block("Warnings", run.warnings ?? []),
    leftOut,
    renderDecisions(run.decisions),
    costLine(run),
    nextSteps(run),
  ];
  return sections.filter(Boolean).join("\n\n");
}

function headline({ id, status, reason }: RunView): string {
  const { green, red, yellow, cyan } = colors;
  const paint = { done: green, failed: red, waiting: yellow, cancelled: yellow, running: cyan }[status];
  // A single task's failure is told in full further down.
  const why = reason === null || reason.startsWith("Task ") ? "" : ` ${printable(reason)}`;
  return `${colors.bold(`Run ${id}`)}: ${paint(status)}.${why}`;
}

function costLine({ costUsd, inputTokens, outputTokens, unpriced }: RunView): string {
  const tokens = inputTokens + outputTokens;
  return `Cost: ${describeCost(costUsd, unpriced)}${tokens > 0 ? `, ${tokens.toLocaleString("en")} tokens` : ""}.`;
}

function block(title: string, lines: string[]): string {
  if (lines.length === 0) return "";
  const shown = lines.length > SHOWN ? [...lines.slice(0, SHOWN), `and ${lines.length - SHOWN} more`] : lines;
  return `${colors.bold(title)}\n${shown.map((line) => `  ${printable(line).replaceAll("\n", "\n    ")}`).join("\n")}`;
}

function builtLine({ label, tests, review, proof, attempts }: TaskView): string {
  const word = proofWord({ tests, proof });
  const facts = [
    word !== "untested" && proof && word,
    tests ? "tests passed" : "not tested",
    review ? "review approved" : "not reviewed",
    attempts > 1 && `${attempts} attempts`,
  ];
  return `${label} (${facts.filter(Boolean).join(", ")})`;
}

function unprovenLines({ id, proof }: TaskView): string[] {
  return proof?.missing.slice(0, 1).map((reason) => `${id}: ${plainLine(reason, REASON_LENGTH)}`) ?? [];
}

function scenarioLines({ kind, label, acceptance }: TaskView): string[] {
  if (kind !== "qa" || !acceptance) return [];
  const { groups, notRun } = acceptance;
  if (notRun !== undefined) return [`${label}: none was run. ${plainLine(notRun, REASON_LENGTH)}`];
  const where = (words: string, test: (group: (typeof groups)[number]) => boolean): string => {
    const labels = groups.filter(test).map((group) => group.label);
    return labels.length > 0 ? ` ${words}: ${listSome(labels, 8)}.` : "";
  };
  const passed = groups.flatMap(({ scenarios }) => scenarios).filter(({ status }) => status === "passed").length;
  return [
    `${label}: ${passed} passed.` +
      where("Failing", ({ verdict }) => verdict === "failed") +
      where("Caught and mended", ({ scenarios }) => scenarios.some(({ status }) => status === "mended")) +
      where("Not seen", ({ verdict, text }) => verdict === "not-seen" && text !== undefined),
  ];
}

function failedLine({ id, label, setbacks, branch, attempts }: TaskView): string {
  const kept = branch ? `Its work is on branch ${branch}. ` : "";
  return `${label}, at attempt ${attempts}\n${setbacks.at(-1)?.reason}\n${kept}See \`bmad-swarm logs ${id}\`.`;
}

function cancelledLine({ label, branch }: TaskView): string {
  return branch ? `${label}\nIts work is on branch ${branch}.` : label;
}

export function renderDecisions(decisions: readonly Decision[]): string {
  const lines = decisions.map(({ id, kind, question, options, path }) =>
    [
      `${id}: ${question}`,
      ...(path ? [`Read it, and edit it if you like: ${path}`] : []),
      ...options.map((option, index) => `${index + 1}. ${option}`),
      `bmad-swarm decide ${id} ${kind === "question" ? "--choose <answer>" : '--approve, or --feedback "…"'}`,
    ].join("\n"),
  );
  return block("Waiting for you", lines);
}

function nextSteps({
  status,
  branch,
  base,
  merge,
  decisions,
  tasks,
  budgetUsd,
  costUsd,
  pullRequest,
}: RunView): string {
  if (merge?.merged) return `Merged into ${base ?? "your checkout"}. \`bmad-swarm report\` describes the work.`;
  const where =
    (pullRequest && renderPullRequest(pullRequest)) ||
    `The work is on branch ${branch}. To take it${base ? ` into ${base}` : ""}: git merge ${branch}`;
  if (merge) return `${colors.red("Not merged.")} ${printable(merge.reason ?? "")}`;
  if (status === "done" || status === "running" || pullRequest?.state) return where;
  const isOverBudget = status === "waiting" && decisions.length === 0 && costUsd >= (budgetUsd ?? Infinity);
  const flag = isOverBudget ? " --budget <usd>" : tasks.some(({ state }) => state === "failed") ? " --retry" : "";
  const goOn = `${decisions.length > 0 ? "Then go on with" : "To go on"}: bmad-swarm resume${flag}${pullRequest ? " --pr" : ""}`;
  return pullRequest || tasks.some(({ state, type }) => state === "done" && type === "implementation")
    ? `${where}\n${goOn}`
    : goOn;
}
