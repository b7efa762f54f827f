import type { Evidence, ProvenCriterion, StoryProof } from "@bmad/documents";
import type { Feedback } from "@bmad/forge";
import type { LeftOutStory, PlanTask } from "@bmad/planner";
import type { ProofFacts } from "@bmad/proof";
import type { Continuation, ProcessId, Usage } from "@bmad/runtimes";
import type { Publication } from "./publication.js";
import type { Commands, RunSpec, Settings } from "./spec.js";

/** Version 2 added events and facts, and changed none, so one reducer reads both. */
export const JOURNAL_VERSION = 2;

export type Step = "work" | "check" | "test" | "review" | "merge" | "approve" | "expand";

export type RunOutcome = "done" | "failed" | "waiting" | "cancelled";

export interface Halt {
  status: Exclude<RunOutcome, "done">;
  reason: string;
  /** What is under way may go on, as far as it can without an agent. */
  gentle?: boolean;
}

/** Why a step did not pass. */
export interface Refusal {
  /** One line, for the user. */
  reason: string;
  /** Goes to the agent, with the reason. */
  detail?: string | undefined;
  /** The default is `work`. */
  retryFrom?: Step | undefined;
  /** Another attempt would end the same way. */
  final?: boolean | undefined;
  /** Given if a command failed, which it may have done by no fault of the work. */
  failure?: CommandTrouble | undefined;
  facts?: TaskFacts | undefined;
}

export interface CommandTrouble {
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

/** A failure of the tests that is not yet known to be the task's. */
export interface Doubt {
  refusal: Refusal;
  /** What failed, and the commit that it was built on, which passed. */
  commit: string;
  parent: string;
  /** Other tests were running at the time. */
  crowded: boolean;
  /** How often `commit` has failed again, and how often `parent` has failed. */
  reruns: number;
  parentFailures: number;
}

/** A task's work on top of what is ahead of it in the queue. */
export type Candidate = { parent: string } & (
  | { status: "untested" | "passed"; commit: string }
  | { status: "failed"; commit: string; refusal: Refusal; crowded: boolean }
  | { status: "conflict"; paths: string[]; needsReview?: boolean | undefined }
);

/** What an action spends its time on. */
export type Activity = Step | "prepare" | "retest" | "merge-test" | "land" | "wait";

export interface Review {
  verdict: "approve" | "changes";
  findings: NonNullable<Evidence["review"]>["findings"];
}

/** What a task's steps have established so far. */
export interface TaskFacts {
  /** The commit of the run's branch that the work is built on. */
  base?: string;
  /** The work, as one commit on `base`. */
  commit?: string;
  /** The files that it changes, from the top of the repository. */
  paths?: string[];
  /** The agent's last message. */
  notes?: string;
  /** Those of its earlier attempts. */
  earlierNotes?: string[];
  /** The criteria that the agent says it has not met, each with why. */
  unmet?: string[];
  /** What QA concludes. `null` if it gave no verdict. */
  qa?: Review | null;
  /** What the user should know of how the work passed. */
  warnings?: string[];
  /** The step that `feedback` is for. */
  feedbackFor?: Step;
  /** The agent says that what was asked for is there already. */
  exists?: boolean;
  answer?: unknown;
  /** Changes to tests that a reviewer should look at. */
  flags?: string[];
  tests?: { command: string; passed: boolean };
  /** The commit on top of which this very work has passed the tests. */
  testedOn?: string;
  review?: Review;
  /** What its tests did without its code, the criteria that an earlier build has shown, and the judgement of both. */
  proofFacts?: ProofFacts;
  proofKept?: ProvenCriterion[];
  proof?: StoryProof;
  /** Found in the work of the task that sets up the tests. */
  commands?: Commands;
  /** For the next attempt: why the last was refused. */
  feedback?: string;
  /** For the next attempt: protected files to put back first. */
  restore?: string[];
  /** For the next attempt: move the work to the branch's tip first. */
  rebase?: boolean;
  /** The files in which the work has conflicted. Others that change them wait until it has landed. */
  contested?: string[];
  /** The approved work with its conflicts in it. Only what differs from this is reviewed again. */
  conflicted?: string;
  /** By path: the work's side of a conflict that can hold no markers. */
  binaryConflicts?: Record<string, string>;
  /** The conflicts that a rule has settled, a line each: in the work itself, and in its latest candidate. */
  settled?: string[];
  settledInQueue?: string[];
  /** The user sent the document back. */
  revising?: boolean;
  /** What a document held before the task: fingerprints to keep, and findings that are not the agent's. */
  original?: { fingerprints: Record<string, string>; findings: string[] };
  /** For the agent of this turn, whose provider cut it off. */
  session?: { turn: number; continuation: Continuation };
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
  facts: TaskFacts;
  /** Given if the agent itself failed. Failures that are alike have the same. */
  symptom?: string;
}

export type RunEventBody =
  | { type: "run-started"; version: number; spec: RunSpec; tasks: PlanTask[]; runner: ProcessId; merge?: boolean }
  /** A process took charge of the run, at its start or to resume it. */
  | { type: "attached"; runner: ProcessId; merge: boolean }
  | { type: "settings-changed"; settings: Partial<Settings>; unset?: (keyof Settings)[]; greenfield?: boolean }
  /** `byUser` if the branch was found at a commit that no run has made or tested. */
  | { type: "branch-moved"; tip: string; byUser?: boolean }
  | { type: "halted"; halt: Halt }
  /** Something that the user should know, and that the report repeats. */
  | { type: "warned"; text: string }
  | { type: "planned"; tasks: PlanTask[] }
  | { type: "task-started"; task: string; step: Step; facts: TaskFacts }
  | { type: "action-started"; task: string; key: string; activity: Activity; alone?: boolean }
  /** `passed` is given for tests that ran to their end. */
  | { type: "action-ended"; task: string; key: string; passed?: boolean }
  | { type: "process-started"; task: string; process: ProcessId }
  /** `usage` is the total so far of one agent call. */
  | { type: "spent"; task: string; call: string; usage: Usage }
  | { type: "noted"; task: string; facts: TaskFacts }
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
  | { type: "step-passed"; task: string; step: Step; next: Step; facts: TaskFacts }
  /** A `free` one does not count against the task's attempts. */
  | ({ type: "attempt-failed"; free?: boolean } & Failure)
  | { type: "task-done"; task: string }
  | ({ type: "task-failed" } & Failure)
  /** The task's last failure was not its own, and is taken back. */
  | { type: "task-excused"; task: string }
  | { type: "tests-doubted"; task: string; doubt: Doubt }
  /** The same commit passed when it was run again. `turns` if it fails only beside other tests. */
  | { type: "doubt-cleared"; task: string; turns: boolean; facts: TaskFacts }
  | { type: "candidate-changed"; task: string; candidate: Candidate }
  /** The run's branch holds the task's work. */
  | { type: "landed"; task: string }
  | { type: "task-paused"; task: string; facts: TaskFacts }
  /** Unfinished work is about to be put on a branch. */
  | { type: "work-kept"; task: string; branch: string; commit: string }
  /** The user has committed on that branch, which is theirs from now on. */
  | { type: "work-adopted"; task: string; facts: TaskFacts }
  /** A fresh set of attempts. With `afresh`, the task starts over from the branch's tip. */
  | { type: "task-reopened"; task: string; afresh: boolean; facts: TaskFacts }
  | { type: "decision-raised"; task: string; decision: Decision; facts: TaskFacts }
  | { type: "decision-made"; task: string; answer: Answer }
  | { type: "records-updated" }
  | { type: "merged"; commit: string }
  | { type: "merge-refused"; reason: string }
  /** Its fields replace those that were known. */
  | { type: "published"; publication: Publication }
  /** `tasks` are all of the run's, and `feedback` is what each new one is to answer. */
  | { type: "feedback-taken"; tasks: PlanTask[]; feedback: Record<string, Feedback | Feedback[]> }
  /** The user gave the work up. */
  | { type: "discarded" }
  | { type: "run-ended"; status: RunOutcome; reason?: string; leftOut?: LeftOutStory[] };

/** One line of a run's journal. `at` is an ISO time. */
export type RunEvent = RunEventBody & { at: string };
