import type { StoredPlan } from "@bmad/artifact-store";
import type { Diagnostic } from "@bmad/core";
import type { PlanTask } from "@bmad/planner";
import type { App } from "@bmad/scanner";
import type { Parse } from "@bmad/syntax";
import type { Clash } from "../combining/inspect.js";
import type { Account, Conflict, Original, Rejection } from "../engine/events.js";
import type { Facts, GateStep } from "../engine/results.js";
import { type Work } from "../engine/results.js";
import type { Commands, Settings } from "../engine/spec.js";
import type { QaRound } from "./acceptance/qa-round.js";
import type { CommandRequest, CommandResult } from "./command.js";
import type { Protection } from "./protection.js";

export interface ChangedFile {
  /** From the project's folder. */
  path: string;
  /** From the top of the repository. */
  fullPath: string;
  change: "added" | "modified" | "deleted";
  /** Git's, after the change. */
  mode: string;
  blob: string;
}

/** A secret or an outsized file. */
export interface Leak {
  path: string;
  line?: number;
  /** In words that may be shown. */
  kind: string;
  /** Only a mark is left of it. */
  removed?: boolean;
}

/** A task's work, and all that a gate may know of it without asking. */
export interface TaskChange {
  task: PlanTask;
  /** The step whose gates judge it. */
  step?: GateStep | undefined;
  settings: Settings;
  commands: Commands;
  /** What the work may not touch. It has the plan only if that is in the repository. */
  protection: Protection;
  /** The commit to judge, and the one under it. At the merge these are a candidate and its parent. */
  commit: string;
  base: string;
  /** What the work itself changes. */
  files: ChangedFile[];
  patch: string;
  /** What the gates before this one have established about this very work. */
  facts: Facts;
  /** What its agent says of it. Missing until an agent has worked on it. */
  account?: Account | undefined;
  conflict?: Conflict | undefined;
  original?: Original | undefined;
  /** The plan without the work. */
  stored: StoredPlan;
  /** The plan on each side of a change to code that touches Markdown or YAML. */
  plans?: { before: StoredPlan; after: StoredPlan } | undefined;
  /** Changes to the plan that are not the work's, by the names that `planChanges` gives. */
  excused?: readonly string[] | undefined;
  /** At the check: the stories whose criteria the work may bring up to date. */
  rewords?: readonly string[] | undefined;
  /** The file that the task had to write, and the plan with it. */
  output?: { path: string; text: string | undefined; stored: StoredPlan } | undefined;
  /** At the check. */
  leaks?: Leak[] | undefined;
  /** At the check, after a conflict: the names and numbers that are still taken twice. */
  clashes?: Clash[] | undefined;
  /** At the tests and the merge, and at QA's check: how the product is started, if it is an app. */
  app?: App | undefined;
  /** For QA. */
  qa?: QaRound | undefined;
  /** The folder that holds agents' own folders. */
  scratch: string;
  /** At the review: what the reviewer answered, not yet validated. */
  answer?: unknown;
}

export type GateJob =
  /** With `reuse`, an earlier run of the same command on the same code will do. */
  | ({ type: "command"; key: string; reuse?: boolean } & CommandRequest)
  /** Paths are from the project's folder. */
  | { type: "read"; key: string; commit: string; paths: string[] }
  /** Asks for `Results.tools`, with a parser for these files. */
  | { type: "tools"; paths: string[] };

/** A gate's answer when it cannot judge until these jobs are done. */
export interface PendingJobs {
  needs: GateJob[];
}

/** By path. A file that the commit lacks is left out. */
export type Texts = Readonly<Record<string, string>>;

/** By key, for the jobs of every gate at this step so far. */
export interface Results {
  commands: Readonly<Record<string, CommandResult>>;
  files: Readonly<Record<string, Texts>>;
  /** `confined`: whether commands run in a sandbox. */
  tools?: { parse: Parse; paths: readonly string[]; confined: boolean } | undefined;
}

export type Verdict =
  /** `diagnostics` are for a person, where the gate has findings with a file and line. */
  | { passed: true; facts?: Facts; diagnostics?: Diagnostic[] }
  | ({ passed: false; code: string; hint: string; diagnostics?: Diagnostic[] } & Rejection);

/** Pure. It is asked again, with more results, until it has a verdict. */
export interface Gate {
  /** Given if its command may fail by chance. It then names itself in its `failure`, and is asked again alone. */
  name?: string;
  steps: readonly GateStep[];
  judge(change: TaskChange, results: Results): Verdict | PendingJobs;
}

export const PASSED: Verdict = { passed: true };

/** The texts of `paths` without the work and with it, or the jobs that read them. `key` names those jobs. */
export function readBothSides(
  { base, commit }: Work,
  results: Results,
  key: string,
  paths: string[],
): { before: Texts; after: Texts } | PendingJobs {
  const { [`${key}-before`]: before, [`${key}-after`]: after } = results.files;
  if (before && after) return { before, after };
  return {
    needs: [
      { type: "read", key: `${key}-before`, commit: base, paths },
      { type: "read", key: `${key}-after`, commit, paths },
    ],
  };
}
