import type { Evidence, Plan } from "@bmad/documents";
import type { Finding, PlanTask } from "../task.js";

/** A change that is put before a reviewer. */
export interface ChangeUnderReview {
  /** The commit that it is measured from. */
  base: string;
  diff: string;
  /** The files that `diff` lacks, each with why. */
  leftOut?: readonly string[];
  /** What deserves a second look, such as a deleted test. */
  flags: readonly string[];
  /** The developer's last message. */
  notes: string;
}

interface ScenarioBrief {
  folder: string;
  /** Playwright runs them against the app. Otherwise the project's own runner does. */
  forApp: boolean;
  /** The agent is given the program that runs them. */
  canTry?: boolean | undefined;
  /** A fix has followed an earlier round. */
  isLaterRound?: boolean | undefined;
  upheld?: readonly { scenario: string; reason: string }[] | undefined;
}

export interface BriefInput {
  task: PlanTask;
  /** `review` briefs the reviewer of the task, and not the agent that does it. */
  step: "work" | "review";
  plan: Plan;
  evidence: Readonly<Record<string, Evidence>>;
  /** For a stream's plan: the ids that the trunk's PRD has taken, and the paths of the trunk's documents. */
  trunk?: { requirements: readonly string[]; documents: readonly string[] } | undefined;
  request?: string | undefined;
  /** The user's later instructions, oldest first. */
  told?: readonly { text: string; story?: string | undefined }[] | undefined;
  /** What was waived, or reported and not mended. A remark that has an id can be closed. */
  leftOpen?: readonly { id?: string; text: string }[] | undefined;
  /** The stories whose criteria the developer may bring up to date. */
  rewords?: readonly string[] | undefined;
  /** What the user has settled about the project, such as its stack, a line each. */
  about?: readonly string[] | undefined;
  /** The stories that this run takes on. */
  stories: readonly string[];
  /** The work that is under way beside this task, with the files that it is known to change. */
  alongside?: readonly { label: string; paths: readonly string[] }[] | undefined;
  /** Put before the plan's paths where the plan is not in the agent's working folder. */
  planRoot?: string | undefined;
  /** The file that the task must write. */
  output?: string | undefined;
  testCommand?: string | undefined;
  /** What the agent's working folder has or lacks, such as a database, a line each. */
  surroundings?: readonly string[] | undefined;
  /** For the task that sets up the tests of a project that has code: what is wrong with them. */
  testTrouble?: string | undefined;
  /** The commands that must pass beside the tests, by name. */
  checks?: Readonly<Record<string, string>> | undefined;
  /** What the work must do to be proven or, for its reviewer, what its tests were seen to show. Never left out. */
  proof?: string | undefined;
  /** For QA: where and how it writes scenarios. */
  scenarios?: ScenarioBrief | undefined;
  /** The files of pictures that the agent can look at, each with what it is of. */
  pictures?: readonly { of: string; file: string }[] | undefined;
  /** For a reviewer: the scenarios that the developer says are wrong. */
  disputes?: string | undefined;
  /** The path of QA's report, once there is one. */
  testReport?: string | undefined;
  /** What the method says of such work, such as a document's schema. */
  guide?: string | undefined;
  change?: ChangeUnderReview | undefined;
  /** Why the last attempt of the agent that is briefed was refused. A reviewer is not given the developer's. */
  feedback?: string | undefined;
  /** Of the task's last review, if that asked for changes. */
  findings?: readonly Finding[] | undefined;
  /** What the task's earlier attempts left for later stories. */
  notes?: string | undefined;
  /** The feedback is the user's, on a document that had passed its gate. */
  revising?: boolean | undefined;
  /** The user's answers to this task's earlier questions. */
  answers?: readonly { question: string; answer: string }[] | undefined;
  /** What went wrong on the way, for a retrospective. */
  setbacks?: readonly string[] | undefined;
  autonomy: "auto" | "guided" | "collaborative";
  /** In characters. */
  budget?: number | undefined;
}
