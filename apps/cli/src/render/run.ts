import type { Decision, RunResult, RunView, TaskView } from "@bmad/sdk";
import { colors } from "./colors.js";
import { printable } from "./diagnostics.js";

const SHOWN = 30;

export function money(usd: number): string {
  return `$${usd.toFixed(2)}`;
}

/** How a run ended: what was built, what failed and why, the cost, and what to do now. */
export function renderRun(run: RunResult): string {
  if (run.id === null) return "Every story is done already, so there was nothing to build.";
  const inState = (...states: TaskView["state"][]): TaskView[] =>
    run.tasks.filter(({ state }) => states.includes(state));
  const work = (tasks: TaskView[]): TaskView[] => tasks.filter(({ type }) => type === "implementation");
  const paint = {
    done: colors.green,
    failed: colors.red,
    waiting: colors.yellow,
    cancelled: colors.yellow,
    running: colors.cyan,
  }[run.status];
  const tokens = run.inputTokens + run.outputTokens;
  return [
    `\n${colors.bold(`Run ${run.id}`)}: ${paint(run.status)}.${inState("failed").length > 0 && run.reason?.startsWith("Task ") ? "" : ` ${printable(run.reason ?? "")}`}`.trimEnd(),
    block(
      "Built",
      work(inState("done"))
        .filter(({ kind }) => kind !== "stories")
        .map(builtLine),
    ),
    block(
      "Written",
      inState("done")
        .filter(({ kind }) => kind === "document")
        .map(({ label }) => label),
    ),
    block("Failed", inState("failed").map(failedLine)),
    block(
      "Blocked by a failure",
      work(inState("blocked")).map(({ label }) => label),
    ),
    block(
      "Not finished",
      work(inState("ready", "pending", "waiting")).map(({ label }) => label),
    ),
    block(
      "Changes to tests, worth a look",
      run.tasks.flatMap(({ id, flags }) => flags.map((flag) => `${id}: ${flag}`)),
    ),
    renderDecisions(run.decisions),
    tokens > 0 || run.costUsd > 0
      ? `Cost: ${money(run.costUsd)}, ${tokens.toLocaleString("en")} tokens.`
      : "Cost: none was reported.",
    nextSteps(run),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function block(title: string, lines: string[]): string {
  if (lines.length === 0) return "";
  const shown = lines.length > SHOWN ? [...lines.slice(0, SHOWN), `and ${lines.length - SHOWN} more`] : lines;
  return `${colors.bold(title)}\n${shown.map((line) => `  ${printable(line).replaceAll("\n", "\n    ")}`).join("\n")}`;
}

function builtLine({ label, tests, review, attempts }: TaskView): string {
  const proof = [
    tests ? "tests passed" : "not tested",
    review ? "review approved" : "not reviewed",
    attempts > 1 && `${attempts} attempts`,
  ];
  return `${label} (${proof.filter(Boolean).join(", ")})`;
}

function failedLine({ id, label, setbacks, branch, attempts }: TaskView): string {
  const kept = branch ? `Its work is on branch ${branch}. ` : "";
  return `${label}, at attempt ${attempts}\n${setbacks.at(-1)?.reason}\n${kept}See \`bmad-swarm logs ${id}\`.`;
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

function nextSteps({ status, branch, base, merge, decisions, tasks, budgetUsd, costUsd }: RunView): string {
  if (merge?.merged) return `Merged into ${base ?? "your checkout"}. \`bmad-swarm report\` describes the work.`;
  const where = `The work is on branch ${branch}. To take it${base ? ` into ${base}` : ""}: git merge ${branch}`;
  if (merge) return `${colors.red("Not merged.")} ${printable(merge.reason ?? "")}`;
  if (status === "done" || status === "running") return where;
  const isOverBudget = status === "waiting" && decisions.length === 0 && costUsd >= (budgetUsd ?? Infinity);
  const flag = isOverBudget ? " --budget <usd>" : tasks.some(({ state }) => state === "failed") ? " --retry" : "";
  const goOn = `${decisions.length > 0 ? "Then go on with" : "To go on"}: bmad-swarm resume${flag}`;
  return tasks.some(({ state, type }) => state === "done" && type === "implementation") ? `${where}\n${goOn}` : goOn;
}
