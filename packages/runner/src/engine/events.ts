import type { Feedback } from "@bmad/forge";
import type { LeftOutStory, PlanTask } from "@bmad/planner";
import type { Continuation, ProcessId, Usage } from "@bmad/runtimes";
import type { Dispute } from "./acceptance.js";
import type { Publication } from "./publication.js";
import type { Reruns } from "./reruns.js";
import type { Facts, Fingerprints, StepResult, Work } from "./results.js";
import type { RunSpec, Settings } from "./spec.js";

/** `migrations/journal.ts` reads the earlier ones. */
export const JOURNAL_VERSION = 3;

export type Step = "work" | "check" | "test" | "review" | "merge" | "approve" | "expand";

export type RunOutcome = "done" | "failed" | "waiting" | "cancelled";

export interface Halt {
  status: Exclude<RunOutcome, "done">;
  reason: string;
  /** What is under way may go on, as far as it can without an agent. */
  gentle?: boolean;
}

/** Why a step did not pass. */
export interface Rejection {
  /** One line, for the user. */
  reason: string;
  /** Goes to the agent, with the reason. */
  detail?: string | undefined;
  /** The default is `work`. */
  retryFrom?: Step | undefined;
  /** Another attempt would end the same way. */
  final?: boolean | undefined;
  /** Given if a command failed, which it may have done by no fault of the work. */
  failure?: CommandFailure | undefined;
  /** Files to put back before the next attempt, from the top of the repository. */
  restore?: string[] | undefined;
  facts?: Facts | undefined;
}

export interface CommandFailure {
  /** The name of the gate that ran it, which alone is asked again. */
  gate: string;
  /** The tests that failed, where their names are known. */
  tests: string[];
  /** One of them came with this work. */
  own: boolean;
  /** The output speaks of a port or a lock that something else held. */
  contended: boolean;
  /** The shell could not find or start a program. */
  missingTool?: boolean;
  ms: number;
}

/** A failure that is not yet known to be the task's. */
export interface Investigation extends Reruns {
  rejection: Rejection;
  /** What failed, and the commit that it was built on. */
  commit: string;
  parent: string;
  /** What is run next. Once the failure is excused, all the step's `gates` go on from the run that passed. */
  next: "commit" | "parent" | "gates";
}

/** A task's work on top of what is ahead of it in the queue. */
export type Candidate = { parent: string } & (
  | { status: "untested" | "passed"; commit: string }
  | { status: "failed"; commit: string; rejection: Rejection; crowded: boolean }
  | { status: "conflict"; paths: string[]; needsReview?: boolean | undefined }
);

/** What an action spends its time on. */
export type Activity = Step | "prepare" | "retest" | "merge-test" | "land" | "wait";

/** What an agent says of its own work. None of it is evidence. */
export interface Account {
  /** Its last message, and those of its earlier attempts. */
  notes?: string;
  earlierNotes?: string[];
  /** The criteria that it says it has not met, each with why. */
  unmet?: string[];
  /** The defects that it knows of, and has left. */
  open?: string[] | undefined;
  /** It says that what was asked for is there already. */
  exists?: boolean;
  /** The scenarios that it says are wrong. */
  disputed?: Dispute[];
  /** Its structured answer, not yet validated. */
  answer?: unknown;
  /** The wording that it worked from. */
  plan?: Fingerprints | undefined;
  /** The ids of the instructions that its brief held. */
  heard?: string[] | undefined;
}

/** What the user has told the agents. */
export interface Instruction {
  id: string;
  text: string;
  /** Missing if it is for all the work. */
  story?: string | undefined;
  at: string;
}

/** Why a task was sent back, and what must happen before its next attempt. */
interface Rework {
  /** The step whose agent is told `feedback`. */
  step: Step;
  feedback?: string | undefined;
  /** Protected files to put back. */
  restore?: string[] | undefined;
  /** Move the work to the branch's tip. */
  rebase?: boolean | undefined;
  /** The user sent the document back. */
  byUser?: boolean | undefined;
}

/** What moving the work to the tip left for its developer to resolve. */
export interface Conflict {
  /** The approved work with its conflicts in it. Only what differs from this is reviewed again. */
  approved?: string | undefined;
  /** By path: the work's side of a conflict that can hold no markers. */
  binary?: Record<string, string> | undefined;
}

/**
 * What a document held before the task: fingerprints that must survive, and findings for which the agent is not blamed.
 */
export interface Original {
  fingerprints: Record<string, string>;
  findings: string[];
}

/** The parts of a task's record that an event may replace, each as a whole. */
export interface TaskParts {
  work?: Work | undefined;
  account?: Account;
  rework?: Rework;
  conflict?: Conflict;
  /** The files in which the work has conflicted. Others that change them wait until it has landed. */
  contested?: string[];
  /** The conflicts that a rule has settled, a line each: in the work itself, and in its latest candidate. */
  settled?: string[];
  settledInQueue?: string[];
  /** The failure for which it was sent back, if that came and went. */
  intermittent?: Rejection | undefined;
  original?: Original | undefined;
  /** The session to continue at step `stepCount`, after its provider cut the agent off. */
  session?: { stepCount: number; continuation: Continuation; agent?: string };
  /** The session in which its developer last finished, for when the work is sent back. */
  developer?: { continuation: Continuation; agent: string } | undefined;
  /** The key under which a worktree is lent to the user. */
  lent?: string;
  /** The tested commit that the run's branch is about to be moved to. */
  landing?: string;
  /** By branch: the user's last commit there that became its work. They may commit there again. */
  adopted?: Record<string, string> | undefined;
}

export interface TaskUpdate extends TaskParts {
  /** It replaces the last result of its step. */
  result?: StepResult | undefined;
}

export interface Decision {
  /** The id of the task that waits. */
  id: string;
  kind: "approval" | "question" | "blocker";
  question: string;
  options: string[];
  /** The document to read, which may also be edited there. */
  path?: string;
  /** All its files, if it has several. */
  files?: string[];
}

/** `shown` is the digest of the document as the user read it. Any other text is put to them again. */
export type Answer =
  | { type: "approve"; shown?: string | undefined }
  | { type: "choose"; choice: string }
  | { type: "feedback"; text: string };

interface Failure {
  task: string;
  step: Step;
  next: Step;
  reason: string;
  update: TaskUpdate;
  /** Given if the agent itself failed. Failures that are alike have the same. */
  symptom?: string;
}

export type RunEventBody =
  | { type: "run-started"; version: number; spec: RunSpec; tasks: PlanTask[]; runner: ProcessId; merge?: boolean }
  /** A process took charge of the run, at its start or to resume it. */
  | { type: "attached"; runner: ProcessId; merge: boolean }
  /** The process that had charge of the run was found dead. */
  | { type: "interrupted" }
  | { type: "settings-changed"; settings: Partial<Settings>; unset?: (keyof Settings)[]; greenfield?: boolean }
  /** `byUser` if the branch was found at a commit that no run has made or tested. */
  | { type: "branch-moved"; tip: string; byUser?: boolean }
  | { type: "halted"; halt: Halt }
  /** Something that the user should know, and that the report repeats. */
  | { type: "warned"; text: string }
  | { type: "planned"; tasks: PlanTask[] }
  /** What the user has changed since a process last had the run, a phrase each. */
  | { type: "changes-taken"; changes: string[] }
  /** By entry of `run.copy`: what tells whether it has changed. */
  | { type: "copies-seen"; copies: Record<string, string> }
  /** The task goes on from what the run before this one left. */
  | { type: "work-carried"; task: string; step: Step; branch?: string | undefined; kept: string[]; update: TaskUpdate }
  /** That agent is left alone for `ms`. `next` is the one that serves meanwhile, if any does. */
  | { type: "agent-refused"; agent: string; ms: number; message: string; next?: string }
  /** `instructions` are all that stand now, and `fresh` the ids of the new ones. */
  | { type: "told"; instructions: Instruction[]; fresh: string[] }
  /** Finished work is to be changed, so what was recorded and merged of the run is no longer all of it. */
  | { type: "work-reopened" }
  /** The user wants it stopped. It fails as soon as nothing of it is under way. */
  | { type: "task-cancelled"; task: string }
  /** The user has changed what the work is held to. It costs no attempt. */
  | { type: "sent-back"; task: string; step: Step; reason: string; update: TaskUpdate }
  | { type: "task-started"; task: string; step: Step; update: TaskUpdate }
  | { type: "action-started"; task: string; key: string; activity: Activity; alone?: boolean }
  /** `passed` is given for tests that ran to their end. */
  | { type: "action-ended"; task: string; key: string; passed?: boolean }
  | { type: "process-started"; task: string; process: ProcessId }
  /** `usage` is the total so far of one agent call. */
  | { type: "spent"; task: string; call: string; usage: Usage }
  | { type: "noted"; task: string; update: TaskUpdate }
  /** The next try is in `waitMs`, and the provider expects to serve in `expectedMs`. `tooLong` if that ends the run. */
  | {
      type: "rate-limited";
      task: string;
      waitMs: number;
      expectedMs?: number;
      runtime?: string;
      refusal?: "limit" | "outage";
      message?: string;
      tooLong?: boolean;
    }
  | { type: "step-passed"; task: string; step: Step; next: Step; update: TaskUpdate }
  /** A `free` one does not count against the task's attempts. */
  | ({ type: "attempt-failed"; free?: boolean } & Failure)
  | { type: "task-done"; task: string }
  | ({ type: "task-failed" } & Failure)
  /** The task's last failure was not its own, and is taken back. */
  | { type: "task-excused"; task: string }
  | { type: "rerun-planned"; task: string; investigation: Investigation }
  /** `tests` failed by no fault of the work, and `onBase` without it too. `serial` if they fail only beside others. */
  | {
      type: "failure-excused";
      task: string;
      tests: string[];
      onBase: string[];
      crowded: boolean;
      serial: boolean;
      /** A port or a lock was taken, which says nothing of the tests. */
      contended?: boolean;
    }
  /** The work has passed at the merge after all, and joins the queue again. */
  | { type: "reruns-ended"; task: string; update: TaskUpdate }
  | { type: "candidate-changed"; task: string; candidate: Candidate; update?: TaskUpdate }
  /** The run's branch holds the task's work. */
  | { type: "landed"; task: string }
  | { type: "task-paused"; task: string; update: TaskUpdate }
  /** Unfinished work is about to be put on a branch. */
  | { type: "work-kept"; task: string; branch: string; commit: string }
  /** The user has committed on that branch, which is theirs from now on. */
  | { type: "work-adopted"; task: string; update: TaskUpdate }
  /** A fresh set of attempts. With `afresh`, the task starts over from the branch's tip. */
  | { type: "task-reopened"; task: string; afresh: boolean; update: TaskUpdate }
  | { type: "decision-raised"; task: string; decision: Decision; update: TaskUpdate }
  | { type: "decision-made"; task: string; answer: Answer }
  | { type: "records-updated" }
  | { type: "merged"; commit: string }
  | { type: "merge-refused"; reason: string }
  /** Its fields replace those that were known. */
  | { type: "published"; publication: Publication }
  /** `tasks` are all of the run's, and `feedback` is what each new one is to answer. */
  | { type: "feedback-taken"; tasks: PlanTask[]; feedback: Record<string, Feedback | Feedback[]> }
  /** The user gave the work up. `branchKept` if they had committed on its branch. */
  | { type: "discarded"; branchKept?: boolean }
  | { type: "run-ended"; status: RunOutcome; reason?: string; leftOut?: LeftOutStory[] };

/** One line of a run's journal. `at` is an ISO time. */
export type RunEvent = RunEventBody & { at: string };
