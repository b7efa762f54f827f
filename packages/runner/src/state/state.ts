import type { PlanTask } from "@bmad/planner";
import { noUsage, type ProcessId, type Usage } from "@bmad/runtimes";
import { type Progress, reduceProgress, type TaskEvent } from "@bmad/task-graph";
import type { Answer, Decision, Facts, RunEvent, RunOutcome, Step } from "./events.js";
import type { RunSpec } from "./spec.js";

export interface TaskRecord {
  /** The step that is under way, or comes next. `undefined` before the task starts. */
  step?: Step | undefined;
  attempt: number;
  /** The attempt at which the present allowance began. */
  firstAttempt: number;
  /** How many steps have concluded. With the task's id, it names the step that is under way. */
  turn: number;
  facts: Facts;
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
}

/** Plain JSON, and derived from the journal alone. */
export interface RunState {
  spec: RunSpec;
  startedAt: string;
  tasks: PlanTask[];
  progress: Progress;
  records: Record<string, TaskRecord>;
  /** The process that last took charge of it. */
  runner: ProcessId;
  wantsMerge: boolean;
  recordsUpdated: boolean;
  merge?: { merged: boolean; reason?: string } | undefined;
  end?: { status: RunOutcome; reason?: string | undefined; at: string } | undefined;
}

const UNSTARTED: TaskRecord = {
  attempt: 1,
  firstAttempt: 1,
  turn: 0,
  facts: {},
  usage: {},
  processes: [],
  setbacks: [],
  decisions: [],
  kept: [],
};

const PROGRESS: Partial<Record<RunEvent["type"], TaskEvent["type"]>> = {
  "task-started": "started",
  "task-done": "done",
  "task-failed": "failed",
  "task-paused": "reopened",
  "task-reopened": "reopened",
  "decision-raised": "waiting",
  "decision-made": "reopened",
};

export function recordOf(state: RunState, task: string): TaskRecord {
  return state.records[task] ?? UNSTARTED;
}

export function initialState({
  spec,
  tasks,
  runner,
  merge = false,
  at,
}: Extract<RunEvent, { type: "run-started" }>): RunState {
  return { spec, tasks, runner, startedAt: at, progress: {}, records: {}, wantsMerge: merge, recordsUpdated: false };
}

export function reduceRun(state: RunState, events: readonly RunEvent[]): RunState {
  const records = { ...state.records };
  const moves: TaskEvent[] = [];
  let next = state;
  for (const event of events) {
    if ("task" in event) {
      records[event.task] = reduceTask(records[event.task] ?? UNSTARTED, event);
      const type = PROGRESS[event.type];
      if (type) moves.push({ type, task: event.task });
    } else {
      next = reduceWhole(next, event);
    }
  }
  return { ...next, records, progress: moves.length > 0 ? reduceProgress(state.progress, moves) : state.progress };
}

function reduceWhole(state: RunState, event: Exclude<RunEvent, { task: string }>): RunState {
  switch (event.type) {
    case "run-started":
      return state;
    case "attached":
      return {
        ...state,
        runner: event.runner,
        wantsMerge: event.merge,
        merge: state.merge?.merged ? state.merge : undefined,
        end: undefined,
      };
    case "settings-changed": {
      const { spec } = state;
      const greenfield = event.greenfield ?? spec.greenfield;
      return { ...state, spec: { ...spec, greenfield, settings: { ...spec.settings, ...event.settings } } };
    }
    case "planned":
      return { ...state, tasks: event.tasks };
    case "records-updated":
      return { ...state, recordsUpdated: true };
    case "merged":
      return { ...state, merge: { merged: true } };
    case "merge-refused":
      return { ...state, merge: { merged: false, reason: event.reason } };
    case "run-ended":
      return { ...state, end: { status: event.status, reason: event.reason, at: event.at } };
  }
}

function reduceTask(before: TaskRecord, event: Extract<RunEvent, { task: string }>): TaskRecord {
  const record = "facts" in event ? { ...before, facts: { ...before.facts, ...event.facts } } : before;
  const concluded = { ...record, turn: record.turn + 1, processes: [] };
  switch (event.type) {
    case "task-started":
      return { ...record, step: event.step, startedAt: record.startedAt ?? event.at, endedAt: undefined };
    case "process-started":
      return { ...record, processes: [...record.processes, event.process] };
    case "spent":
      return { ...record, usage: { ...record.usage, [event.call]: event.usage } };
    case "noted":
    case "rate-limited":
      return record;
    case "step-passed":
      return { ...concluded, step: event.next };
    case "attempt-failed":
    case "task-failed": {
      const setbacks = [...record.setbacks, { attempt: record.attempt, step: event.step, reason: event.reason }];
      const outcome = event.type === "task-failed" ? { endedAt: event.at } : { attempt: record.attempt + 1 };
      return { ...concluded, ...outcome, setbacks, step: event.next };
    }
    case "task-done":
      return { ...concluded, branch: undefined, endedAt: event.at };
    case "task-paused":
      return { ...record, processes: [] };
    case "work-kept":
      return { ...record, branch: event.branch, kept: [...record.kept, event.commit] };
    case "work-adopted":
      return { ...concluded, branch: undefined, step: "check" };
    case "task-reopened": {
      const attempt = record.attempt + 1;
      return {
        ...concluded,
        attempt,
        firstAttempt: attempt,
        ...(event.afresh && { step: undefined, facts: event.facts }),
      };
    }
    case "decision-raised":
      return { ...concluded, decisions: [...record.decisions, event.decision] };
    case "decision-made":
      return { ...record, decisions: record.decisions.map((each) => ({ answer: event.answer, ...each })) };
  }
}

/** The name of the step that is under way, which stays the same when it is taken up again after a stop. */
export function turnKey(state: RunState, task: string): string {
  return `${encodeURIComponent(task)}.${recordOf(state, task).turn}`;
}

export function openDecisions(state: RunState): Decision[] {
  return state.tasks.flatMap(({ id }) =>
    state.progress[id] === "waiting" ? recordOf(state, id).decisions.slice(-1) : [],
  );
}

export function totalUsage(records: readonly TaskRecord[]): Usage {
  return records
    .flatMap(({ usage }) => Object.values(usage))
    .reduce(
      (sum, usage) => ({
        costUsd: sum.costUsd + usage.costUsd,
        inputTokens: sum.inputTokens + usage.inputTokens,
        outputTokens: sum.outputTokens + usage.outputTokens,
      }),
      noUsage,
    );
}

export function answerText(answer: Answer): string {
  return answer.type === "approve" ? "Approved." : answer.type === "choose" ? answer.choice : answer.text;
}
