import type { PlanOptions } from "@bmad/artifact-store";
import type { Severity } from "@bmad/core";
import type { ApprovalPolicy, Entry, Phase } from "@bmad/planner";
import type { Service, Usage } from "@bmad/runtimes";
import type { App } from "@bmad/scanner";

/** What the user asked for. */
export interface Intent {
  request?: string | undefined;
  /** The issue that `request` was read from, which the pull request closes. */
  issue?: { number: number; title: string } | undefined;
  entry?: Entry | undefined;
  epics: string[];
  stories: string[];
  inOrder: boolean;
  /** The stories' code exists, so they start at their tests. */
  built?: boolean | undefined;
  /** Only the finished stories whose plan has changed since. */
  stale?: boolean | undefined;
}

export interface Commands {
  setup?: string | undefined;
  test?: string | undefined;
  /** Runs only the test files in its "$@". */
  testFiles?: string | undefined;
}

/** The folders that had a set-up, and those that had tests. Without `test`, the user chose the suites, and none is added. */
export interface KnownFolders {
  setup: string[];
  test?: string[] | undefined;
}

/** What was found out about the project before the run began. */
export interface BaselineFacts {
  /** A fingerprint of the settings that it was found with. */
  configured: string;
  folders: KnownFolders;
  /** The services that the project's files showed, whether or not jobs have them. */
  presets: string[];
  /** Whether a command for its migrations was detected, whether or not it is used. */
  hasMigrations: boolean;
  /** The variables that the project names, and that no job has a value for. */
  missingVariables: string[];
  /** By the agent that worked out the commands, if one was asked. */
  spent?: Usage | undefined;
  /** For the task that sets up the tests of a project that has code: what is wrong with them. */
  trouble?: string | undefined;
}

/** An agent to go on with at a limit. What it leaves out is as the role has it, but a runtime brings its own model. */
export interface Fallback {
  runtime?: string | undefined;
  model?: string | undefined;
  /** The program, for `acp` and `command`. */
  command?: string[] | undefined;
}

/** The rules of a run. They are in its journal, so that no edit changes them while it is under way. */
export interface Settings extends Commands, ApprovalPolicy {
  /** How many agents work at once. */
  parallel: number;
  /** How many test commands run at once. The default is `parallel`. */
  parallelTests?: number | undefined;
  /** By name: commands that must pass wherever the tests must. */
  checks?: Record<string, string> | undefined;
  /** Without one it is looked for in each commit. `false` if the project has none. */
  app?: App | false | undefined;
  /** The tests that failed before the run changed anything. */
  failingTests?: string[] | undefined;
  /** `services` is not set, so those that the project's files show are taken. */
  detectsServices?: boolean | undefined;
  /** The user has turned the build check off. */
  skipsBuild?: boolean | undefined;
  /** Missing if the run builds nothing, or an earlier release began it. */
  baseline?: BaselineFacts | undefined;
  /** Files and folders that may hold a key, or be of any size. */
  allowFiles?: string[] | undefined;
  /** By committed file or folder: the command that writes it again. */
  generate?: Record<string, string> | undefined;
  maxAttempts: number;
  timeoutMs: number;
  budgetUsd?: number | undefined;
  /** Input and output together. */
  budgetTokens?: number | undefined;
  /** For each time that a process takes charge of the run. */
  budgetMs?: number | undefined;
  /** How long to wait for a provider. */
  maxWaitMs?: number | undefined;
  /** Whether the launcher is a sandbox. */
  sandboxed?: boolean | undefined;
  /** What the configuration says where a flag may say otherwise, so that a resumed run can tell when it has changed. */
  configured?:
    | { budgetUsd?: number | undefined; requireProof?: boolean; runtimes: Record<string, string | undefined> }
    | undefined;
  /** Ignored files that each worktree needs. */
  copy: string[];
  /** By name: the servers that each job has to itself. */
  services?: Record<string, Service> | undefined;
  /** Run once a job's services are up. */
  prepare?: string | undefined;
  /** The variables that each job is given. */
  env?: Record<string, string> | undefined;
  /** The values in the project's example files. The app falls back on them. */
  examples?: Record<string, string> | undefined;
  /** The words of the commands that start agents, some of which may be files in the project. */
  program?: string[] | undefined;
  /** By role: the runtime that it has had so far, which a resumed run keeps. */
  runtimes?: Record<string, string> | undefined;
  /** Tried in order, while the one before is rate-limited. */
  fallback?: Fallback[] | undefined;
  requireTests: boolean;
  requireReview: boolean;
  requireProof?: boolean | undefined;
  disabledPhases: Phase[];
  /** The enabled agents. */
  team: string[];
  /** What every brief says of the project. */
  about?: string[] | undefined;
  plan: PlanOptions;
  gates: { severity?: Record<string, Severity | "off"> };
}

/** A plan that is kept outside the repository. */
export interface StreamTarget {
  name: string;
  branch: string | null;
  planRoot: string;
  /** In the repository. */
  evidenceFolder: string;
}

/** All that is settled when a run starts. */
export interface RunSpec {
  id: string;
  intent: Intent;
  settings: Settings;
  branch: string;
  /** The user's branch, or `null` on a detached HEAD. */
  base: string | null;
  /** The project's folder in the repository: empty, or ending in `/`. */
  prefix: string;
  /** The commit that the run builds on. */
  start: string;
  stream?: StreamTarget | undefined;
  /** No test passes yet, so the first task sets them up. */
  greenfield: boolean;
  /** The request of an unfinished run whose stories this one goes on with. */
  earlierRequest?: string | undefined;
  /** The stories that a request leaves alone, because the plan had them before it. */
  earlierStories: string[];
}

/** What is configured wins. A detected way to run single files goes only with the test command that it was found with. */
export function withDetected({ setup, test, testFiles }: Commands, detected: Commands): Commands {
  const files = testFiles ?? (test === undefined ? detected.testFiles : undefined);
  return { setup: setup ?? detected.setup, test: test ?? detected.test, ...(files && { testFiles: files }) };
}
