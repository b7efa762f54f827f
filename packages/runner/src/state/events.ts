import type { Evidence } from "@bmad/documents";
import type { PlanTask } from "@bmad/planner";
import type { ProcessId, Usage } from "@bmad/runtimes";
import type { Commands, RunSpec, Settings } from "./spec.js";

export const JOURNAL_VERSION = 1;

export type Step = "work" | "check" | "test" | "review" | "merge" | "approve" | "expand";

export type RunOutcome = "done" | "failed" | "waiting" | "cancelled";

export interface Review {
  verdict: "approve" | "changes";
  findings: NonNullable<Evidence["review"]>["findings"];
}

/** What a task's steps have established so far. */
export interface Facts {
  /** The commit of the run's branch that the work is built on. */
  base?: string;
  /** The work, as one commit on `base`. */
  commit?: string;
  /** The agent's last message. */
  notes?: string;
  answer?: unknown;
  /** Changes to tests that a reviewer should look at. */
  flags?: string[];
  tests?: { command: string; passed: boolean };
  review?: Review;
  /** Found in the work of the task that sets up the tests. */
  commands?: Commands;
  /** For the next attempt: why the last was refused. */
  feedback?: string;
  /** For the next attempt: protected files to put back first. */
  restore?: string[];
  /** For the next attempt: move the work to the branch's tip first. */
  rebase?: boolean;
  /** The user sent the document back. */
  revising?: boolean;
  /** What a document held before the task: fingerprints to keep, and findings that are not the agent's. */
  original?: { fingerprints: Record<string, string>; findings: string[] };
  /** The key under which a worktree is lent to the user. */
  lent?: string;
  /** The tested commit that the run's branch is about to be moved to. */
  landing?: string;
}

export interface Decision {
  /** The id of the task that waits. */
  id: string;
  kind: "approval" | "question" | "blocker";
  question: string;
  options: string[];
  /** The document to read, which may also be edited there. */
  path?: string;
}

export type Answer = { type: "approve" } | { type: "choose"; choice: string } | { type: "feedback"; text: string };

export type RunEventBody =
  | { type: "run-started"; version: number; spec: RunSpec; tasks: PlanTask[]; runner: ProcessId; merge?: boolean }
  /** A process took charge of the run, at its start or to resume it. */
  | { type: "attached"; runner: ProcessId; merge: boolean }
  | { type: "settings-changed"; settings: Partial<Settings>; greenfield?: boolean }
  | { type: "planned"; tasks: PlanTask[] }
  | { type: "task-started"; task: string; step: Step; facts: Facts }
  | { type: "process-started"; task: string; process: ProcessId }
  /** `usage` is the total so far of one agent call. */
  | { type: "spent"; task: string; call: string; usage: Usage }
  | { type: "noted"; task: string; facts: Facts }
  | { type: "rate-limited"; task: string; waitMs: number }
  | { type: "step-passed"; task: string; step: Step; next: Step; facts: Facts }
  | { type: "attempt-failed"; task: string; step: Step; next: Step; reason: string; facts: Facts }
  | { type: "task-done"; task: string }
  | { type: "task-failed"; task: string; step: Step; next: Step; reason: string; facts: Facts }
  | { type: "task-paused"; task: string; facts: Facts }
  /** Unfinished work is about to be put on a branch. */
  | { type: "work-kept"; task: string; branch: string; commit: string }
  /** The user has committed on that branch, which is theirs from now on. */
  | { type: "work-adopted"; task: string; facts: Facts }
  /** A fresh set of attempts. With `afresh`, the task starts over from the branch's tip. */
  | { type: "task-reopened"; task: string; afresh: boolean; facts: Facts }
  | { type: "decision-raised"; task: string; decision: Decision; facts: Facts }
  | { type: "decision-made"; task: string; answer: Answer }
  | { type: "records-updated" }
  | { type: "merged"; commit: string }
  | { type: "merge-refused"; reason: string }
  | { type: "run-ended"; status: RunOutcome; reason?: string };

/** One line of a run's journal. `at` is an ISO time. */
export type RunEvent = RunEventBody & { at: string };
