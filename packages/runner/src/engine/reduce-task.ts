import type { RunEvent, TaskUpdate } from "./events.js";
import type { Span, TaskRecord } from "./state.js";
import { STEPS } from "./steps.js";

export type TaskEvent = Extract<RunEvent, { task: string }>;

/** What an event means for the task that it names. */
export function reduceTask(before: TaskRecord, event: TaskEvent): TaskRecord {
  const record = "update" in event && event.update ? updated(before, event.update) : before;
  switch (event.type) {
    case "task-started":
      return { ...record, step: event.step, startedAt: record.startedAt ?? event.at, endedAt: undefined };
    case "action-started":
      return { ...record, spans: [...(record.spans ?? []), { activity: event.activity, start: event.at, costUsd: 0 }] };
    case "action-ended":
      return endSpan(record, event.at);
    case "process-started":
      return { ...record, processes: [...record.processes, event.process] };
    case "spent": {
      const added = event.usage.costUsd - (record.usage[event.call]?.costUsd ?? 0);
      // The agent is working again, so a later refusal starts a new count of waits.
      const limit = record.limit?.until ? record.limit : undefined;
      const spent = { ...record, limit, usage: { ...record.usage, [event.call]: event.usage } };
      return changeLastSpan(spent, (span) => ({ ...span, costUsd: span.costUsd + added }));
    }
    case "noted":
    case "candidate-changed":
    case "failure-excused":
      return record;
    case "rate-limited": {
      const { waitMs, expectedMs = waitMs, runtime = "", refusal = "limit", message = "", tooLong } = event;
      const after = (ms: number): string => new Date(Date.parse(event.at) + ms).toISOString();
      const { count = 0, waitedMs = 0 } = record.limit ?? {};
      const pause = { runtime, until: after(expectedMs), refusal, message };
      return {
        ...record,
        limit: { count: count + 1, until: after(waitMs), waitedMs: waitedMs + waitMs, pause, tooLong },
      };
    }
    case "step-passed": {
      const isTested = STEPS[event.step].needs === "tests" && STEPS[event.next].needs !== "tests";
      return { ...conclude(record), step: event.next, ...(isTested && { intermittent: undefined }) };
    }
    case "attempt-failed":
    case "task-failed":
      return fail(record, event);
    case "task-excused": {
      const attempt = record.endedAt ? record.attempt : record.attempt - 1;
      return { ...record, attempt, setbacks: record.setbacks.slice(0, -1), endedAt: undefined };
    }
    case "rerun-planned":
      return { ...record, investigation: event.investigation };
    case "reruns-ended":
      return { ...record, investigation: undefined };
    case "landed":
      return { ...record, landed: true };
    case "task-done":
      return {
        ...conclude(record),
        landed: undefined,
        cancelled: undefined,
        contestedAt: undefined,
        endedAt: event.at,
      };
    case "work-carried":
      return { ...record, step: event.step, branch: event.branch, kept: event.kept };
    case "task-cancelled":
      return { ...record, cancelled: true };
    case "sent-back": {
      const more = Number(event.step === "work" && record.step !== "work" && record.step !== undefined);
      const [attempt, firstAttempt] = [record.attempt + more, record.firstAttempt + more];
      // The old merge result is dropped, or the next candidate would skip its tests.
      const results = { ...record.results, merge: undefined };
      return { ...conclude(record), results, step: event.step, attempt, firstAttempt, landing: undefined };
    }
    case "task-paused":
      return { ...record, processes: [], investigation: undefined, limit: undefined };
    case "work-kept":
      return { ...record, branch: event.branch, kept: [...record.kept, event.commit] };
    case "work-adopted":
      return { ...conclude(record), conflict: {}, branch: undefined, step: "check" };
    case "task-reopened": {
      const attempt = record.startedAt ? record.attempt + 1 : record.attempt;
      const kept = event.afresh ? updated(historyOf(record), event.update) : record;
      return { ...conclude(kept), attempt, firstAttempt: attempt, cancelled: undefined };
    }
    case "decision-raised":
      return { ...conclude(record), decisions: [...record.decisions, event.decision] };
    case "decision-made":
      return { ...record, decisions: record.decisions.map((each) => ({ answer: event.answer, ...each })) };
  }
}

function updated(record: TaskRecord, { result, ...parts }: TaskUpdate): TaskRecord {
  return { ...record, ...parts, results: result ? { ...record.results, [result.step]: result } : record.results };
}

/** What a task keeps when it starts over. */
function historyOf(record: TaskRecord): TaskRecord {
  const { attempt, firstAttempt, stepCount, usage, setbacks, decisions, branch, kept, startedAt, endedAt, spans } =
    record;
  const history = { usage, setbacks, decisions, branch, kept, startedAt, endedAt, spans };
  return { ...history, attempt, firstAttempt, stepCount, adopted: record.adopted, results: {}, processes: [] };
}

function conclude(record: TaskRecord): TaskRecord {
  return { ...record, stepCount: record.stepCount + 1, processes: [], investigation: undefined, limit: undefined };
}

function fail(record: TaskRecord, event: Extract<TaskEvent, { type: "attempt-failed" | "task-failed" }>): TaskRecord {
  const failed = {
    ...conclude(record),
    step: event.next,
    setbacks: [...record.setbacks, { attempt: record.attempt, step: event.step, reason: event.reason }],
    // A session in which the agent itself has failed is not gone back to.
    developer: event.symptom !== undefined && event.step === "work" ? undefined : record.developer,
    contestedAt: record.contestedAt ?? (event.update.contested && event.at),
  };
  if (event.type === "task-failed") return { ...failed, endedAt: event.at, contestedAt: undefined };
  return { ...failed, attempt: record.attempt + 1, firstAttempt: record.firstAttempt + (event.free ? 1 : 0) };
}

/** A task does one thing at a time, so the span that is open is its last. */
export function endSpan(record: TaskRecord, at: string): TaskRecord {
  const isWait = record.spans?.at(-1)?.activity === "wait";
  const rested =
    isWait && record.limit
      ? { ...record, limit: { count: record.limit.count, waitedMs: record.limit.waitedMs } }
      : record;
  return changeLastSpan(rested, (span) => ({ end: at, ...span }));
}

function changeLastSpan(record: TaskRecord, change: (span: Span) => Span): TaskRecord {
  const last = record.spans?.at(-1);
  return last ? { ...record, spans: record.spans?.with(-1, change(last)) } : record;
}
