import { plainLine } from "@bmad/core";
import { type Plan, requirementsOf } from "@bmad/documents";
import type { Finding } from "@bmad/planner";
import { bullets } from "@bmad/planner";
import { kindOf } from "../engine/kinds.js";
import { scenariosSection } from "./acceptance-report.js";
import { describeCost } from "./cost.js";
import { proofAdvice, proofCell, proofLines } from "./proof-report.js";
import { adviceFor, duration, timeUses } from "./time-report.js";
import type { RunView, TaskView } from "./view.js";

const MAX_NOTE = 1500;

/** On one line, and with nothing in it read as Markdown, HTML or a mention. */
export function plain(text: string): string {
  return plainLine(text)
    .replace(/[\\`*_[\]<>|#~&]/g, "\\$&")
    .replace(/@/g, "@\u200B");
}

function table(heading: string[], rows: string[][]): string {
  return [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function section(title: string, body: string): string[] {
  return body === "" ? [] : [`## ${title}`, body];
}

function list(tasks: readonly TaskView[], linesOf: (task: TaskView) => string[]): string {
  return tasks.flatMap((task) => linesOf(task).map((line) => `- **${plain(task.label)}**: ${plain(line)}`)).join("\n");
}

/** A task that a later run took up again is given as that run left it. The newest of `runs` comes first. */
export function tasksOnBranch(runs: readonly RunView[]): TaskView[] {
  return [
    ...new Map(
      runs
        .toReversed()
        .flatMap((run) => run.tasks.map((task) => [task.story ? task.id : `${run.id} ${task.id}`, task] as const)),
    ).values(),
  ];
}

/** Markdown for a pull request. `runs` share a branch, and the newest comes first. */
export function renderReport(runs: readonly RunView[], plan: Plan, runsFolder: string): string {
  const tasks = tasksOnBranch(runs);
  const isBuilt = (task: TaskView): boolean => kindOf(task).builds !== undefined && !task.defects;
  const built = tasks.filter(isBuilt);
  const others = tasks.filter((task) => !isBuilt(task) && task.attempts > 0);
  const sum = (field: "costUsd" | "inputTokens" | "outputTokens"): number =>
    runs.reduce((total, run) => total + run[field], 0);
  const [latest] = runs;
  const leftOut = latest?.leftOut ?? [];
  const waits = (task: TaskView): boolean => task.state === "done" && leftOut.some(({ id }) => id === task.story);
  const done = built.filter((task) => task.state === "done" && !waits(task)).length;
  const tokens = `${sum("inputTokens").toLocaleString("en")} tokens in, ${sum("outputTokens").toLocaleString("en")} out`;
  const agents = [...new Set(runs.flatMap(({ runtimes = [] }) => runtimes))];
  const otherRows = others.map(({ label, state, attempts, costUsd }) => [
    plain(label),
    state,
    String(attempts),
    describeCost(costUsd),
  ]);

  return [
    `# ${plain(latest?.issue?.title ?? latest?.request ?? `${done} of ${built.length} stories done`)}`,
    `Run ${latest?.id} on \`${latest?.branch}\` is **${latest?.status}**. ${plain(latest?.reason ?? "")}`.trim(),
    `Cost: ${describeCost(sum("costUsd"), [...new Set(runs.flatMap(({ unpriced = [] }) => unpriced))])} (${tokens}).${agents.length > 0 ? ` Agent: ${agents.join(", ")}.` : ""}`,
    ...section("Warnings", bullets([...new Set(runs.flatMap(warningsOf))].map(plain))),
    ...section(
      "Stories",
      built.length > 0
        ? table(
            ["Story", "Status", "Requirements", "Tests", "Review", "Attempts", "Cost", "Proof"],
            built.map((task) => [...storyRow(task, plan, waits(task)), proofCell(task)]),
          )
        : "",
    ),
    ...section("Proof", [list(built, proofLines), proofAdvice(built)].filter(Boolean).join("\n\n")),
    ...section("Scenarios", scenariosSection(runs, runsFolder, plain)),
    ...section("Not done", list(tasks, whyNotDone)),
    ...section("Waiting for a person", bullets(leftOut.map(({ id, reason }) => plain(`Story ${id}: ${reason}`)))),
    ...section(
      "Criteria that a developer says are not met",
      list(tasks, ({ unmet = [] }) => unmet),
    ),
    ...section(
      "What a developer left open",
      list(tasks, ({ open = [] }) => open),
    ),
    ...section("QA", list(tasks, qaLines)),
    ...section(
      "Changes to tests",
      list(tasks, ({ flags }) => flags),
    ),
    ...section(
      "Conflicts settled by rule",
      list(tasks, ({ state, settled = [] }) => (state === "done" ? settled : [])),
    ),
    ...section(
      "Review findings",
      list(tasks, ({ review }) => review?.findings.map(({ severity, message }) => `(${severity}) ${message}`) ?? []),
    ),
    ...section(
      "What the developers say",
      list(built, ({ notes }) => (notes ? [notes.slice(-MAX_NOTE)] : [])),
    ),
    ...section("Other tasks", others.length > 0 ? table(["Task", "Status", "Attempts", "Cost"], otherRows) : ""),
    ...section("Time and money", timeAndMoney(runs)),
  ].join("\n\n");
}

function qaLines({ qa, unchecked = [], defects = [], state, acceptance }: TaskView): string[] {
  const lines = (findings: Finding[], lead = ""): string[] =>
    findings.map(({ severity, message }) => `${lead}(${severity}) ${message.split("\n\nThe scenario")[0]}`);
  if (qa === undefined) return state === "done" ? lines(defects, "Worked on: ") : [];
  const gaps = unchecked.map((text) => `Not checked: ${text}`);
  if (qa === null) return ["It gave no verdict. Read its report.", ...gaps];
  const { verdict, findings } = qa;
  const passed = unchecked.length > 0 ? "Passed, as far as it checked." : "Passed.";
  return [verdict === "approve" && acceptance?.verdict !== "failed" ? passed : "Failed.", ...lines(findings), ...gaps];
}

export function warningsOf({ warnings = [], flaky }: RunView): string[] {
  if (!flaky?.times) return warnings;
  const names =
    flaky.tests.length > 0 ? `: ${flaky.tests.join(", ")}` : ". With a JUnit report at BMAD_JUNIT, they would be named";
  return [
    ...warnings,
    `Flaky tests failed ${flaky.times === 1 ? "once" : `${flaky.times} times`}, and then passed on the same code${names}.`,
  ];
}

function timeAndMoney(runs: readonly RunView[]): string {
  const [latest] = runs;
  const rows = timeUses(runs).map(({ use, ms, costUsd }) => [
    use,
    duration(ms),
    costUsd > 0 ? describeCost(costUsd) : "",
  ]);
  if (!latest || rows.length === 0) return "";
  const total = duration(runs.reduce((sum, { workedMs = 0 }) => sum + workedMs, 0));
  const intro = `It took ${total}. Tasks overlap, so their times add up to more.`;
  return [intro, table(["Spent on", "Time", "Cost"], rows), adviceFor(latest)].join("\n\n");
}

function storyRow(
  { story: id, label, state, tests, rejection, review, attempts, costUsd }: TaskView,
  plan: Plan,
  waits: boolean,
): string[] {
  const story = plan.stories.find((each) => each.id === id);
  const { ids, via } = story ? requirementsOf(plan, story) : { ids: [], via: "story" };
  return [
    plain(label),
    waits ? "built, and waits" : state === "ready" ? "pending" : state,
    ids.length === 0 ? "none" : `${ids.join(", ")}${via === "epic" ? " (its epic's)" : ""}`,
    tests
      ? `${tests.passed && !rejection ? "passed" : "failed"}: ${plain(rejection?.split("\n")[0] ?? tests.command)}`
      : "not run",
    review ? (review.verdict === "approve" ? "approved" : "changes asked") : "not reviewed",
    String(attempts),
    describeCost(costUsd),
  ];
}

function whyNotDone(task: TaskView): string[] {
  const { state, setbacks, branch } = task;
  if (state === "blocked" && kindOf(task).builds) return ["It waits for a task that failed."];
  return state === "failed" ? [`${setbacks.at(-1)?.reason ?? ""}${branch ? ` Its work is on ${branch}.` : ""}`] : [];
}
