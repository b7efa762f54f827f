import type { Feedback } from "@bmad/forge";
import type { LeftOutStory, PlanTask } from "@bmad/planner";
import type { ProcessId, Usage } from "@bmad/runtimes";
import type { TaskProgress } from "@bmad/task-graph";
import type {
  Activity,
  Answer,
  Candidate,
  Decision,
  Halt,
  Instruction,
  Investigation,
  RunOutcome,
  Step,
  TaskParts,
} from "./events.js";
import type { Publication } from "./publication.js";
import type { StepResults, Work } from "./results.js";
import type { Commands, RunSpec } from "./spec.js";

/** A stretch of time that a task spent on one thing. */
export interface Span {
  activity: Activity;
  start: string;
  /** Missing while it goes on. */
  end?: string;
  costUsd: number;
}

/** No agent is called on this runtime for now. */
export interface Pause {
  runtime: string;
  /** When the provider says that it will serve again or, if it does not say, when we next try. */
  until: string;
  refusal: "limit" | "outage";
  /** The provider's own words. */
  message: string;
}

export interface TaskRecord extends TaskParts {
  /** The step that is under way, or comes next. `undefined` before the task starts. */
  step?: Step | undefined;
  attempt: number;
  /** The attempt at which the present allowance began. */
  firstAttempt: number;
  /** How many steps have concluded. With the task's id, it names the step that is under way. */
  stepCount: number;
  results: StepResults;
  /** By agent call. */
  usage: Record<string, Usage>;
  /** Those of the step that is under way. */
  processes: ProcessId[];
  setbacks: { attempt: number; step: Step; reason: string }[];
  decisions: (Decision & { answer?: Answer })[];
  /** Where unfinished work is kept. */
  branch?: string | undefined;
  /** The commits that we have put there. Any other is the user's. */
  kept: string[];
  startedAt?: string;
  endedAt?: string | undefined;
  investigation?: Investigation | undefined;
  /** The provider has refused this step's agent `count` times. `until` is when it may be called again. */
  limit?: { count: number; until?: string; waitedMs?: number; pause?: Pause; tooLong?: boolean } | undefined;
  /** When the work first conflicted. */
  contestedAt?: string | undefined;
  landed?: boolean | undefined;
  cancelled?: boolean | undefined;
  spans?: Span[];
}

/** What the run has learned about the project's tests. */
export interface TestHistory {
  /** Of the runs that overlapped another. */
  crowdedPasses: number;
  crowdedFailures: number;
  /** How many failures went away on a rerun: those put down to chance, and those that happened beside other runs. */
  flakes: number;
  excusedCrowded: number;
  /** Where they are known, the names of the tests that failed so. */
  flaky: string[];
  /** What has failed by chance on a commit that holds no unjudged work. */
  flakyOnBase: string[];
  /** The tests fail side by side, so one run goes at a time. */
  serial: boolean;
}

/** Plain JSON, and derived from the journal alone. */
export interface RunState {
  spec: RunSpec;
  startedAt: string;
  tasks: PlanTask[];
  progress: TaskProgress;
  records: Record<string, TaskRecord>;
  /** The process that last took charge of it. */
  runner: ProcessId;
  wantsMerge: boolean;
  recordsUpdated: boolean;
  merge?: { merged: boolean; reason?: string } | undefined;
  end?: { status: RunOutcome; reason?: string | undefined; at: string } | undefined;
  /** The stories that wait for a person, as of the run's end. */
  leftOut?: LeftOutStory[] | undefined;
  discarded?: boolean;
  branchKept?: boolean | undefined;
  publication?: Publication;
  /** By the task that answers it. Older journals have a task for each piece. */
  feedback?: Record<string, Feedback | Feedback[]>;
  /** The files of `run.copy`, as they were when a process last took charge. */
  copies?: Record<string, string>;
  /** What the user had changed each time that it was resumed. */
  changes?: string[];
  /** By name: until when an agent is passed over for the next of `run.fallback`. */
  resting?: Record<string, string> | undefined;
  /** Those that stand, oldest first. */
  instructions?: Instruction[];
  warnings?: string[];
  tests?: TestHistory;
  /** When a process was in charge of it. */
  invocations?: { start: string; end: string }[];
}

interface RunningAction {
  task: string;
  activity: Activity;
  /** No other tests may start beside these. */
  alone: boolean;
  /** Other tests have run beside these. */
  crowded: boolean;
}

interface QueueEntry {
  task: string;
  candidate?: Candidate;
}

/** Agents' failures in a row at one step with the same symptom. A task is listed once for each failure. */
interface Streak {
  symptom: string;
  tasks: string[];
}

/** A run's state, with all that the engine needs to decide what comes next. */
export interface EngineState extends RunState {
  /** The commit that the run's branch is at. */
  tip: string;
  /** The user has moved the branch, so what it holds is tested again before it is merged. */
  movedByUser?: boolean;
  halt?: Halt | undefined;
  /** A process is in charge of it, as far as the journal knows. */
  attached?: boolean;
  /** By key. */
  actions: Record<string, RunningAction>;
  /** The tasks that wait to be merged, in the order in which they will land. */
  queue: QueueEntry[];
  /** How many of them may be tested at once. */
  depth: number;
  streaks: Partial<Record<Step, Streak>>;
  tests: TestHistory;
}

const UNSTARTED: TaskRecord = {
  attempt: 1,
  firstAttempt: 1,
  stepCount: 0,
  results: {},
  usage: {},
  processes: [],
  setbacks: [],
  decisions: [],
  kept: [],
};

export function recordOf(state: RunState, task: string): TaskRecord {
  return state.records[task] ?? UNSTARTED;
}

/** The name of the step that is under way, which stays the same when it is taken up again after a stop. */
export function stepKey(state: RunState, task: string): string {
  return `${encodeURIComponent(task)}.${recordOf(state, task).stepCount}`;
}

/** The task's work so far: one commit on `base`, or `base` itself. */
export function workOf(state: EngineState, task: string): Work {
  return recordOf(state, task).work ?? { base: state.tip, commit: state.tip };
}

/** A project with no code has no commands that work, until the task that sets them up has found them. */
export function commandsOf(state: RunState, task: string): Commands {
  const { setup, test, testFiles } = state.spec.settings;
  return state.spec.greenfield
    ? (recordOf(state, task).results.test?.facts.commands ?? {})
    : { setup, test, ...(testFiles && { testFiles }) };
}

export function parallelTestsOf({ settings }: RunSpec): number {
  return settings.parallelTests ?? settings.parallel;
}

export function unfinishedTasks({ tasks, progress }: Pick<RunState, "tasks" | "progress">): PlanTask[] {
  return tasks.filter(({ id }) => progress[id] !== "done");
}

/** Whether any task has got as far as moving the run's branch. */
export function hasLandings({ records }: RunState): boolean {
  return Object.values(records).some(({ landing }) => landing !== undefined);
}

export function openDecisions(state: RunState): Decision[] {
  return state.tasks.flatMap(({ id }) =>
    state.progress[id] === "waiting" ? recordOf(state, id).decisions.slice(-1) : [],
  );
}

export function totalUsage(records: readonly TaskRecord[]): Usage {
  const total = { costUsd: 0, inputTokens: 0, outputTokens: 0 };
  for (const usage of records.flatMap((record) => Object.values(record.usage))) {
    total.costUsd += usage.costUsd;
    total.inputTokens += usage.inputTokens;
    total.outputTokens += usage.outputTokens;
  }
  return total;
}

export function answerText(answer: Answer): string {
  return answer.type === "approve" ? "Approved." : answer.type === "choose" ? answer.choice : answer.text;
}
