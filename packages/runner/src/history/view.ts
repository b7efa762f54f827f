import { plainLine } from "@bmad/core";
import type { ProofVerdict } from "@bmad/documents";
import { type LeftOutStory, type PlanTask, taskLabel } from "@bmad/planner";
import type { TestFact } from "@bmad/proof";
import type { Usage } from "@bmad/runtimes";
import { buildGraph, deriveStates, type TaskState } from "@bmad/task-graph";
import type { PagePicture } from "../engine/acceptance.js";
import { unpricedRuntimes } from "../engine/budget.js";
import type { Account, Decision, Instruction, RunOutcome, Step } from "../engine/events.js";
import { kindOf } from "../engine/kinds.js";
import { pausesOf } from "../engine/provider.js";
import type { Publication } from "../engine/publication.js";
import { type Facts, factsOf } from "../engine/results.js";
import type { Intent } from "../engine/spec.js";
import type { Pause } from "../engine/state.js";
import { openDecisions, type RunState, recordOf, type TaskRecord, totalUsage } from "../engine/state.js";
import { runsTests } from "../engine/steps.js";
import { noteOf } from "../gates/answers.js";
import { acceptedLines } from "../gates/goalposts.js";
import { type AcceptanceView, acceptanceViews } from "./acceptance.js";
import { fullPeriods, msOf, type TimelineSpan, timelineOf } from "./timeline.js";

export interface StoryOutcome {
  id: string;
  title: string;
  status: "done" | "failed" | "blocked" | "pending";
  /** Given once it is done. */
  proof?: ProofVerdict;
  acceptance?: AcceptanceView["verdict"];
}

export interface RunSummary extends Usage {
  id: string;
  /** A run whose process died is `failed`, and `interrupted`. */
  status: RunOutcome | "running";
  interrupted: boolean;
  /** Why it stopped short. */
  reason: string | null;
  branch: string;
  /** The branch that it was cut from. */
  base: string | null;
  stream: string | null;
  request: string | null;
  issue?: Intent["issue"];
  startedAt: string;
  endedAt: string | null;
  budgetUsd: number | null;
  budgetTokens?: number;
  budgetMs?: number;
  sandboxed?: boolean;
  /** The runtimes that report no cost, and so are missing from `costUsd`. */
  unpriced?: string[];
  /** The providers for which it waits now. */
  pauses?: Pause[];
  stories: StoryOutcome[];
  /** Those that wait for an answer. */
  decisions: Decision[];
  /** `null` unless a merge was tried, or the user has made one. */
  merge: { merged: boolean; reason?: string } | null;
  /** The runtimes of its agents, which it keeps when it is resumed. */
  runtimes?: string[];
  /** The stories that it left for a person, and those that need them. */
  leftOut?: LeftOutStory[];
  /** What the user had changed when it was resumed. */
  changes?: string[];
  /** What the user has told it. */
  instructions?: Instruction[];
  warnings?: string[];
  /** How often tests failed and then passed on the same code, and those whose names are known. */
  flaky?: { times: number; tests: string[] };
  serialTests?: boolean;
  /** How long a process was in charge of it. */
  workedMs?: number;
  discarded?: boolean;
  /** It was discarded, but its branch stays, since the user has committed there. */
  branchKept?: boolean;
  /** Given once a pull request has been asked for. */
  pullRequest?: Omit<Publication, "answered">;
  /** It has stopped, and its branch holds finished work that its base lacks. */
  waitsToMerge?: boolean;
  /** The latest of the runs that went on from it. */
  supersededBy?: string;
}

export interface TaskView
  extends PlanTask,
    Usage,
    Pick<Facts, "tests" | "review" | "qa" | "unchecked" | "proof">,
    Pick<Account, "notes" | "unmet" | "open">,
    Pick<TaskRecord, "setbacks" | "cancelled"> {
  label: string;
  state: TaskState;
  /** The step that is under way. */
  step: Step | null;
  attempts: number;
  /** Why the work that passed `tests` was refused all the same, as by a check of `run.checks`. */
  rejection?: string | undefined;
  /** Tests that it deleted or skipped, and test settings that it changed. */
  flags: string[];
  /** The conflicts that a rule has settled in it, a line each. */
  settled?: string[];
  /** Where its unfinished work is kept. */
  branch: string | null;
  startedAt: string | null;
  endedAt: string | null;
  timeline?: TimelineSpan[];
  /** When its agent will be called again, if the provider has refused it. */
  waitingUntil?: string | undefined;
  /** What each of its tests did with and without its code. */
  proofTests?: TestFact[];
  /** For QA and for a story: what the scenarios showed. */
  acceptance?: AcceptanceView | undefined;
  /** The app's pages with its work, if the app was started. */
  pages?: PagePicture[] | undefined;
}

export interface RunView extends RunSummary {
  tasks: TaskView[];
  /** The times in which a process was in charge of it. While it runs, the last one goes on. */
  invocations?: { start: string; end: string }[] | undefined;
}

export interface Presence {
  /** Whether the process that last took the run is still there. */
  alive: boolean;
  /** The decisions that are answered, although no runner has seen that yet. */
  answered?: ReadonlySet<string>;
}

export function summarizeRun({ tasks: _tasks, invocations: _invocations, ...summary }: RunView): RunSummary {
  return summary;
}

export function describeRun(state: RunState, { alive, answered }: Presence): RunView {
  const { spec, end } = state;
  const interrupted = !end && !alive;
  const graph = buildGraph(state.tasks);
  const states = deriveStates(graph, state.progress);
  const seen = acceptanceViews(state);
  const full = fullPeriods(state);
  const tasks = graph.tasks.map((task) => {
    const taskState = states.get(task.id) ?? "pending";
    const view = describeTask(task, recordOf(state, task.id), taskState === "running" && !alive ? "ready" : taskState);
    return { ...view, acceptance: seen.get(task.id), timeline: timelineOf(state, task, full) };
  });
  return {
    id: spec.id,
    status: end?.status ?? (interrupted ? "failed" : "running"),
    interrupted,
    reason: interrupted ? "Its process ended before the run did." : (end?.reason ?? null),
    branch: spec.branch,
    base: spec.base,
    stream: spec.stream?.name ?? null,
    request: spec.intent.request ?? spec.earlierRequest ?? null,
    issue: spec.intent.issue,
    startedAt: state.startedAt,
    endedAt: end?.at ?? null,
    ...totalUsage(Object.values(state.records)),
    budgetUsd: spec.settings.budgetUsd ?? null,
    budgetTokens: spec.settings.budgetTokens,
    budgetMs: spec.settings.budgetMs,
    sandboxed: spec.settings.sandboxed ?? false,
    unpriced: unpricedRuntimes(state),
    pauses: alive && !end ? pausesOf(state) : [],
    stories: tasks.filter((task) => kindOf(task).builds === "story").map(toStory),
    decisions: openDecisions(state).filter(({ id }) => !answered?.has(id)),
    merge: state.merge ?? null,
    runtimes: [...new Set(Object.values(spec.settings.runtimes ?? {}))],
    leftOut: state.leftOut ?? [],
    changes: state.changes,
    instructions: state.instructions,
    warnings: [...new Set([state.warnings ?? [], ...Object.values(state.records).map(warningsOf)].flat())],
    flaky: { times: state.tests?.flakes ?? 0, tests: state.tests?.flaky ?? [] },
    serialTests: state.tests?.serial ?? false,
    workedMs: state.invocations?.reduce((total, invocation) => total + msOf(invocation), 0),
    discarded: state.discarded ?? false,
    ...(state.branchKept && { branchKept: true }),
    ...(state.publication && { pullRequest: pullRequestOf(state.publication) }),
    invocations: state.invocations,
    tasks,
  };
}

function describeTask(task: PlanTask, record: TaskRecord, state: TaskState): TaskView {
  const { account, results, settled = [], settledInQueue = [] } = record;
  const facts = factsOf(record);
  const { tests, review, proof, proofFacts } = { ...facts, ...failuresOf(record) };
  const { qa, flags = [] } = results.check?.facts ?? {};
  return {
    ...task,
    title: plainLine(task.title),
    label: plainLine(taskLabel(task)),
    state,
    step: state === "running" ? (record.step ?? null) : null,
    waitingUntil: state === "running" ? record.limit?.until : undefined,
    attempts: record.startedAt ? record.attempt : 0,
    tests,
    rejection: tests?.passed ? rejectionOf(record, state) : undefined,
    review,
    proof,
    proofTests: proofFacts?.tests,
    pages: results.test?.facts.pages,
    notes: account?.notes === undefined ? undefined : noteOf(account),
    unmet: account?.unmet,
    open: account?.open,
    qa,
    unchecked: results.check?.facts.unchecked,
    flags: [...flags, ...acceptedLines(facts)],
    settled: [...new Set([...settled, ...settledInQueue])],
    setbacks: record.setbacks,
    cancelled: record.cancelled,
    branch: state === "done" ? null : (record.branch ?? null),
    ...totalUsage([record]),
    startedAt: record.startedAt ?? null,
    endedAt: record.endedAt ?? null,
  };
}

function rejectionOf({ setbacks, step }: TaskRecord, state: TaskState): string | undefined {
  const isStillRefused = state === "failed" || (state !== "done" && step === "work");
  const last = setbacks.findLast((setback) => setback.step !== "work");
  return isStillRefused && last && runsTests(last.step) ? last.reason : undefined;
}

/** The last failed tests and review. Unlike a pass, a failure is still reported after the work has changed. */
function failuresOf({ results: { test, review, merge } }: TaskRecord): Facts {
  const last = merge && (!test || merge.subject.commit === test.subject.commit) ? merge : test;
  const tests = last?.facts.tests?.passed === false && last.facts.tests;
  return {
    ...(tests && { tests }),
    ...(review?.facts.review?.verdict === "changes" && { review: review.facts.review }),
  };
}

function warningsOf({ results: { test, merge } }: TaskRecord): string[] {
  return [test, merge].flatMap((result) => result?.facts.warnings ?? []);
}

function toStory({ story = "", title, state, proof, acceptance }: TaskView): StoryOutcome {
  return {
    id: story,
    title,
    status: state === "done" || state === "failed" || state === "blocked" ? state : "pending",
    ...(state === "done" && { proof: proof?.verdict ?? "unproven", acceptance: acceptance?.verdict ?? "not-run" }),
  };
}

function pullRequestOf({ answered: _, ...rest }: Publication): RunSummary["pullRequest"] {
  return rest;
}
