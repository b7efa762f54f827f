import type { TaskProgress } from "@bmad/task-graph";
import type { RunEvent } from "./events.js";
import { endSpan, reduceTask, type TaskEvent } from "./reduce-task.js";
import type { Settings } from "./spec.js";
import { type EngineState, parallelTestsOf, recordOf, type TaskRecord } from "./state.js";
import { isTesting } from "./testing.js";

/** `null` makes a task as if it had not started. */
const PROGRESS: Partial<Record<RunEvent["type"], TaskProgress[string] | null>> = {
  "task-started": "running",
  "task-done": "done",
  "task-failed": "failed",
  "task-paused": null,
  "task-reopened": null,
  "decision-raised": "waiting",
  "decision-made": null,
};

export function initialState({
  spec,
  tasks,
  runner,
  merge = false,
  at,
}: Extract<RunEvent, { type: "run-started" }>): EngineState {
  return {
    spec,
    tasks,
    runner,
    startedAt: at,
    progress: {},
    records: {},
    wantsMerge: merge,
    recordsUpdated: false,
    tip: spec.start,
    actions: {},
    queue: [],
    depth: parallelTestsOf(spec),
    streaks: {},
    tests: {
      crowdedPasses: 0,
      crowdedFailures: 0,
      flakes: 0,
      excusedCrowded: 0,
      flaky: [],
      flakyOnBase: [],
      serial: false,
    },
  };
}

/** The state after `events`. To resume a run is to reduce its whole journal. */
export function reduce(state: EngineState, events: readonly RunEvent[]): EngineState {
  // One copy serves all the events, so that a long journal is read in linear time.
  const next = { ...state, records: { ...state.records } };
  for (const event of events) {
    const wasAttached = next.attached;
    if ("task" in event) applyToTask(next, event, state.progress);
    else applyToRun(next, event);
    const invocation = next.invocations?.at(-1);
    if (invocation && (next.attached || (wasAttached && event.type === "run-ended"))) {
      next.invocations = next.invocations?.with(-1, { ...invocation, end: event.at });
    }
  }
  return next;
}

function applyToRun(state: EngineState, event: Exclude<RunEvent, TaskEvent>): void {
  switch (event.type) {
    case "run-started":
      break;
    case "interrupted":
      forgetActions(state);
      break;
    case "attached":
      forgetActions(state);
      state.attached = true;
      state.runner = event.runner;
      state.wantsMerge = event.merge;
      state.merge = state.merge?.merged ? state.merge : undefined;
      state.publication &&= { ...state.publication, problem: null };
      state.end = state.halt = undefined;
      state.streaks = {};
      state.resting = undefined;
      state.depth = parallelTestsOf(state.spec);
      state.invocations = [...(state.invocations ?? []), { start: event.at, end: event.at }];
      break;
    case "settings-changed": {
      const settings: Settings = { ...state.spec.settings, ...event.settings };
      for (const key of event.unset ?? []) delete settings[key];
      state.spec = { ...state.spec, settings, greenfield: event.greenfield ?? state.spec.greenfield };
      break;
    }
    case "branch-moved":
      state.tip = event.tip;
      if (event.byUser) state.movedByUser = true;
      break;
    case "halted":
      if (!state.halt || (state.halt.gentle && !event.halt.gentle)) state.halt = event.halt;
      break;
    case "warned":
      state.warnings = [...new Set([...(state.warnings ?? []), event.text])];
      break;
    case "planned":
      state.tasks = event.tasks;
      break;
    case "changes-taken":
      state.changes = [...new Set([...(state.changes ?? []), ...event.changes])];
      break;
    case "copies-seen":
      state.copies = event.copies;
      break;
    case "agent-refused":
      state.resting = { ...state.resting, [event.agent]: new Date(Date.parse(event.at) + event.ms).toISOString() };
      break;
    case "told":
      state.instructions = event.instructions;
      break;
    case "work-reopened":
      state.recordsUpdated = false;
      state.merge = undefined;
      break;
    case "records-updated":
      state.recordsUpdated = true;
      break;
    case "merged":
      state.merge = { merged: true };
      state.tip = event.commit;
      break;
    case "merge-refused":
      state.merge = { merged: false, reason: event.reason };
      break;
    case "published":
      state.publication = { ...state.publication, ...event.publication };
      break;
    case "feedback-taken":
      state.tasks = event.tasks;
      state.feedback = { ...state.feedback, ...event.feedback };
      break;
    case "discarded":
      state.discarded = true;
      state.branchKept = event.branchKept;
      break;
    case "run-ended":
      forgetActions(state);
      state.leftOut = event.leftOut;
      state.end = { status: event.status, reason: event.reason, at: event.at };
      break;
  }
}

/** Ends the actions of a process that is gone, at the time of its last event. */
function forgetActions(state: EngineState): void {
  const at = state.invocations?.at(-1)?.end ?? state.startedAt;
  for (const { task } of Object.values(state.actions)) state.records[task] = endSpan(recordOf(state, task), at);
  state.actions = {};
  state.attached = false;
}

function applyToTask(state: EngineState, event: TaskEvent, shared: TaskProgress): void {
  const before = recordOf(state, event.task);
  state.records[event.task] = reduceTask(before, event);
  const isExcused = event.type === "task-excused" && state.progress[event.task] === "failed";
  const moved = isExcused ? null : PROGRESS[event.type];
  if (moved !== undefined) {
    const progress: Record<string, TaskProgress[string]> = state.progress === shared ? { ...shared } : state.progress;
    if (moved === null) delete progress[event.task];
    else progress[event.task] = moved;
    state.progress = progress;
  }
  trackActions(state, event);
  trackQueue(state, event);
  trackStreaks(state, event, before);
  if (event.type === "failure-excused") {
    const { tests } = state;
    const isChance = !event.serial && !event.contended;
    state.tests = {
      ...tests,
      flakes: tests.flakes + Number(isChance),
      excusedCrowded: tests.excusedCrowded + Number(event.crowded),
      flaky: [...new Set([...tests.flaky, ...(isChance ? event.tests : [])])],
      flakyOnBase: [...new Set([...tests.flakyOnBase, ...event.onBase])],
      serial: tests.serial || event.serial,
    };
  }
}

function trackActions(state: EngineState, event: TaskEvent): void {
  if (event.type === "action-started") {
    const { task, key, activity, alone = false } = event;
    const actions = { ...state.actions };
    const others = isTesting(activity) ? Object.entries(actions).filter(([, each]) => isTesting(each.activity)) : [];
    for (const [name, other] of others) if (!other.crowded) actions[name] = { ...other, crowded: true };
    state.actions = { ...actions, [key]: { task, activity, alone, crowded: others.length > 0 } };
  } else if (event.type === "action-ended") {
    const { [event.key]: ended, ...actions } = state.actions;
    state.actions = actions;
    if (!ended?.crowded || event.passed === undefined) return;
    const count = event.passed ? "crowdedPasses" : "crowdedFailures";
    state.tests = { ...state.tests, [count]: state.tests[count] + 1 };
  }
}

function trackQueue(state: EngineState, event: TaskEvent): void {
  const { task } = event;
  const { step, investigation, landed } = recordOf(state, task);
  const belongs = state.progress[task] === "running" && step === "merge" && !investigation && !landed;
  const place = state.queue.findIndex((entry) => entry.task === task);
  if (place < 0) {
    if (belongs) state.queue = [...state.queue, { task }];
  } else if (!belongs) {
    state.queue = state.queue.toSpliced(place, 1);
    const limit = parallelTestsOf(state.spec);
    // Candidates stacked on a failure were tested for nothing, so fewer are tested at once until some have landed.
    if (event.type === "rerun-planned") state.depth = Math.max(1, Math.floor(state.depth * 0.75));
    else if (landed) state.depth = Math.min(limit, state.depth + 2);
  } else if (event.type === "candidate-changed") {
    state.queue = state.queue.with(place, { task, candidate: event.candidate });
  }
}

function trackStreaks(state: EngineState, event: TaskEvent, { step }: TaskRecord): void {
  if (step === undefined) return;
  const streak = state.streaks[step];
  const hasFailed = event.type === "attempt-failed" || event.type === "task-failed";
  if (hasFailed && event.symptom !== undefined) {
    const earlier = streak?.symptom === event.symptom ? streak.tasks : [];
    state.streaks = { ...state.streaks, [step]: { symptom: event.symptom, tasks: [...earlier, event.task] } };
  } else if (streak && (hasFailed || event.type === "step-passed" || event.type === "decision-raised")) {
    state.streaks = { ...state.streaks, [step]: undefined };
  }
}
