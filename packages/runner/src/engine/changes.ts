// What a run that goes on makes of the settings and the wording that the user has changed meanwhile.
import type { PlanTask } from "@bmad/planner";
import type { RunEventBody } from "./events.js";
import { kindOf, testsFromOutside } from "./kinds.js";
import { resultOf } from "./results.js";
import type { Settings } from "./spec.js";
import { type EngineState, openDecisions, recordOf } from "./state.js";
import { sendBack } from "./steering.js";
import { runsTests } from "./steps.js";

/** By the names that the user knows. A result that was reached under other values of these no longer counts. */
const JUDGING = {
  setup: "run.setup",
  test: "run.test",
  testFiles: "run.test_files",
  checks: "run.checks",
  app: "run.app",
  services: "run.services",
  prepare: "run.prepare",
  env: "run.env",
  requireTests: "require_tests",
  requireProof: "require_proof",
} satisfies Partial<Record<keyof Settings, string>>;

/** Settings that may supply what a blocked agent lacked. */
const PROVIDING = { copy: "run.copy", sandboxed: "run.sandbox" } satisfies Partial<Record<keyof Settings, string>>;

const OTHERS = {
  parallel: "parallel_devs",
  parallelTests: "run.parallel_tests",
  maxAttempts: "run.max_attempts",
  timeoutMs: "run.task_timeout",
  budgetUsd: "the budget",
  budgetTokens: "run.budget_tokens",
  budgetMs: "run.budget_time",
  maxWaitMs: "run.max_wait",
  allowFiles: "run.allow_files",
  generate: "run.generate",
  runtimes: "the agents' runtimes",
  fallback: "run.fallback",
  requireReview: "require_review",
  autonomy: "autonomy",
  about: "the project's description",
} satisfies Partial<Record<keyof Settings, string>>;

/** Each is a list of names for the user. */
export interface SettingsChanges {
  judging: string[];
  providing: string[];
  others: string[];
}

export function compareSettings(before: Settings, after: Settings): SettingsChanges {
  // As JSON, since the journal's copy has no keys whose value was `undefined`.
  const plain = (value: unknown): string => JSON.stringify(value || null, sortedKeys);
  const changed = (names: Partial<Record<keyof Settings, string>>): string[] =>
    Object.entries(names).flatMap(([key, name]) =>
      plain(before[key as keyof Settings]) === plain(after[key as keyof Settings]) ? [] : name,
    );
  return { judging: changed(JUDGING), providing: changed(PROVIDING), others: changed(OTHERS) };
}

function sortedKeys(_: string, value: unknown): unknown {
  const isMap = typeof value === "object" && value !== null && !Array.isArray(value);
  return isMap ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b))) : value;
}

/**
 * The settings to resume with: the `present` ones, but a budget or runtime from a flag holds until the user changes
 * that setting. The plan's location is kept, and so is `requireProof`, whose default has differed between releases.
 */
export function settingsToResume(before: Settings, present: Settings): Settings {
  const [was, is] = [before.configured, present.configured];
  const isRaised = (present.budgetUsd ?? 0) > (before.budgetUsd ?? Infinity);
  const hasNewBudget = was !== undefined && was.budgetUsd !== is?.budgetUsd;
  const kept = Object.entries(before.runtimes ?? {}).filter(
    ([role]) => !was || was.runtimes[role] === is?.runtimes[role],
  );
  return {
    ...present,
    plan: before.plan,
    budgetUsd: hasNewBudget || isRaised ? present.budgetUsd : before.budgetUsd,
    requireProof: was && was.requireProof !== is?.requireProof ? present.requireProof : before.requireProof,
    runtimes: Object.fromEntries(kept),
  };
}

/** Work that was judged by other commands is judged again, and so is work that they refused. No developer is paid. */
export function afterNewCommands(state: EngineState, task: PlanTask, names: readonly string[]): RunEventBody[] {
  const record = recordOf(state, task.id);
  const { step = "work", work, landed, results, rework } = record;
  if (kindOf(task).edits !== "code" || !work || landed || step === "expand") return [];
  // The commands may need what the user has committed with them.
  const rebase = work.base !== state.tip;
  const wasRefused = Object.values(results).some(
    (result) => runsTests(result.step) && resultOf(record, result.step)?.passed === false,
  );
  if (step === "work" && !wasRefused) {
    return rebase ? [{ type: "noted", task: task.id, update: { rework: { step, ...rework, rebase } } }] : [];
  }
  const isEmpty = work.commit === work.base;
  if (isEmpty && !results.test && step !== "test") return [];
  return [sendBack(state, task, isEmpty ? "test" : "check", `You changed ${names.join(", ")}.`, { rebase })];
}

/** A scenario may have failed for the settings alone. So a fix with nothing to test is withdrawn, and the scenarios run again. */
export function withdrawFixes(state: EngineState, names: readonly string[]): RunEventBody[] {
  const isWithdrawn = ({ id, scenarios }: PlanTask): boolean => {
    const { work, results } = recordOf(state, id);
    const isEmpty = work?.commit === work?.base || (state.progress[id] === "failed" && !results.check?.passed);
    return scenarios !== undefined && state.progress[id] !== "done" && isEmpty;
  };
  const fixes = state.tasks.filter(isWithdrawn).map(({ id }) => id);
  if (fixes.length === 0) return [];
  const tasks = state.tasks
    .filter(({ id }) => !fixes.includes(id))
    .map((task) => ({ ...task, blockedBy: task.blockedBy.filter((id) => !fixes.includes(id)) }));
  const testers = state.tasks.filter(
    (task) => testsFromOutside(task) && task.blockedBy.some((id) => fixes.includes(id)),
  );
  const reason = `You changed ${names.join(", ")}.`;
  return [
    // A later fix may have the same id.
    ...fixes.map((task) => ({ type: "task-reopened", task, afresh: true, update: {} }) as const),
    ...testers.map((task) => sendBack(state, task, "check", reason)),
    { type: "planned", tasks },
  ];
}

/** Work that was begun on other wording goes back to its developer, or only to its tests if it never had one. */
export function afterNewWording(state: EngineState, task: PlanTask, parts: readonly string[]): RunEventBody[] {
  const { work, account, landed } = recordOf(state, task.id);
  if (!work || landed) return [];
  const reason = `The user has reworded ${parts.join(", ")} since this work began.`;
  const advice = "Keep what you have built, and make it meet the wording below.";
  return [sendBack(state, task, task.alreadyBuilt && !account ? "test" : "work", reason, { advice, rebase: true })];
}

/** An agent that was blocked tries again, from the branch's tip, once the user has changed what it works with. */
export function afterBlockersMended(state: EngineState, changes: readonly string[]): RunEventBody[] {
  if (changes.length === 0) return [];
  const text = `These have changed since: ${changes.join("; ")}. Try again.`;
  return openDecisions(state)
    .filter(({ kind }) => kind === "blocker")
    .map(({ id }) => ({ type: "decision-made", task: id, answer: { type: "feedback", text } }));
}

/** A task that waits for an answer is rebased onto the user's new commits, since they may hold the answer. */
export function afterNewCommits(state: EngineState): RunEventBody[] {
  return state.tasks.flatMap((task): RunEventBody | [] => {
    const { step, work, rework } = recordOf(state, task.id);
    const isAsking = state.progress[task.id] === "waiting" && step === "work" && kindOf(task).edits === "code";
    if (!isAsking || work?.base === state.tip) return [];
    return { type: "noted", task: task.id, update: { rework: { step, ...rework, rebase: true } } };
  });
}

/** Gives a run's unfinished work to the run that follows it, for each story that both have. */
export function carryOver(previous: EngineState, tasks: readonly PlanTask[]): RunEventBody[] {
  return tasks.flatMap((task): RunEventBody | [] => {
    const record = recordOf(previous, task.id);
    const { work, step, account, rework, conflict, branch, kept, cancelled } = record;
    const progress = previous.progress[task.id];
    // A task that failed starts afresh. One that was cancelled keeps its work.
    const isOpen = progress !== "done" && (progress !== "failed" || cancelled);
    if (kindOf(task).builds !== "story" || !isOpen || !work || work.commit === work.base) return [];
    const next = step === "work" ? step : "check";
    const update = { work, account, conflict, adopted: record.adopted, rework: next === "work" ? rework : undefined };
    return { type: "work-carried", task: task.id, step: next, branch, kept, update };
  });
}
