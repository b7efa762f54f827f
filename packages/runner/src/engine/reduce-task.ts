import type { RunEvent, TaskFacts } from "./events.js";
import type { Span, TaskRecord } from "./state.js";

export type TaskEvent = Extract<RunEvent, { task: string }>;

/** What an event means for the task that it names. */
export function reduceTask(before: TaskRecord, event: TaskEvent): TaskRecord {
  const record = "facts" in event ? withFacts(before, event.facts) : before;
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
      // An agent that has worked since is in a new wait, if it is refused again.
      const limit = record.limit?.until ? record.limit : undefined;
      const spent = { ...record, limit, usage: { ...record.usage, [event.call]: event.usage } };
      return changeLastSpan(spent, (span) => ({ ...span, costUsd: span.costUsd + added }));
    }
    case "noted":
    case "candidate-changed":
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
    case "step-passed":
      return { ...conclude(event.step === "work" ? withoutPasses(record) : record), step: event.next };
    case "attempt-failed":
    case "task-failed":
      return fail(record, event);
    case "task-excused": {
      const attempt = record.endedAt ? record.attempt : record.attempt - 1;
      return { ...record, attempt, setbacks: record.setbacks.slice(0, -1), endedAt: undefined };
    }
    case "tests-doubted":
      return { ...record, doubt: event.doubt };
    case "doubt-cleared":
      return { ...record, doubt: undefined };
    case "landed":
      return { ...record, landed: true };
    case "task-done":
      return { ...conclude(record), landed: undefined, contestedAt: undefined, endedAt: event.at };
    case "task-paused":
      return { ...record, processes: [], doubt: undefined, limit: undefined };
    case "work-kept":
      return { ...record, branch: event.branch, kept: [...record.kept, event.commit] };
    case "work-adopted": {
      const { conflicted: _, binaryConflicts: __, ...facts } = withoutPasses(record).facts;
      return { ...conclude(record), facts, branch: undefined, step: "check" };
    }
    case "task-reopened": {
      const attempt = record.attempt + 1;
      const afresh = event.afresh && { step: undefined, facts: event.facts, contestedAt: undefined, landed: undefined };
      return { ...conclude(record), attempt, firstAttempt: attempt, ...afresh };
    }
    case "decision-raised":
      return { ...conclude(record), decisions: [...record.decisions, event.decision] };
    case "decision-made":
      return { ...record, decisions: record.decisions.map((each) => ({ answer: event.answer, ...each })) };
  }
}

function withFacts(record: TaskRecord, facts: TaskFacts): TaskRecord {
  const isNewWork = record.step === "work" && facts.commit !== undefined && facts.commit !== record.facts.commit;
  const kept = isNewWork ? withoutPasses(record) : record;
  return { ...kept, facts: { ...kept.facts, ...facts } };
}

function conclude(record: TaskRecord): TaskRecord {
  return { ...record, turn: record.turn + 1, processes: [], doubt: undefined, limit: undefined };
}

/** What earlier work passed says nothing of the new. */
function withoutPasses(record: TaskRecord): TaskRecord {
  const { tests, testedOn: _, proofFacts: __, proofKept: ___, proof: ____, review, ...facts } = record.facts;
  const failures = { ...(tests?.passed === false && { tests }), ...(review?.verdict === "changes" && { review }) };
  return { ...record, facts: { ...facts, ...failures } };
}

function fail(record: TaskRecord, event: Extract<TaskEvent, { type: "attempt-failed" | "task-failed" }>): TaskRecord {
  const failed = {
    ...conclude(record),
    step: event.next,
    setbacks: [...record.setbacks, { attempt: record.attempt, step: event.step, reason: event.reason }],
    contestedAt: record.contestedAt ?? (event.facts.contested && event.at),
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
