import type { ChangedTest, StoryProof } from "@bmad/documents";

export interface ChangedFile {
  path: string;
  change: "added" | "modified" | "deleted";
  /** The text on the base and with the change. Left out where the file is absent, binary or huge. */
  before?: string;
  after?: string;
}

export interface Change {
  base: string;
  head: string;
  /** Paths are relative to the folder in which the commands run. */
  files: ChangedFile[];
  commands: { test: string; testFiles?: string };
}

/** What to alter in a checkout of the change, before it is set up. */
export interface Overlay {
  fromBase: string[];
  remove: string[];
  write: Record<string, string>;
}

export interface TestRun {
  key: string;
  /** For a person who watches. */
  title: string;
  commit: string;
  overlay?: Overlay;
  /** The arguments for `testFiles`. Without them, `test` is run. */
  files?: string[];
  /** Code that is reverted or broken may never end. */
  timeoutMs?: number;
}

export interface RunResult {
  exitCode: number | null;
  /** The end of what it printed. */
  output: string;
  /** The text of each file that it left at `BMAD_JUNIT`. */
  reports: string[];
  ms?: number;
  timedOut?: boolean;
}

export interface TestFact {
  id: string;
  before: "passed" | "failed" | "absent";
  after: "passed" | "failed" | "skipped";
  /** How it was seen to need the change: without it, by an assertion, a crash or a hang; or by catching a break. */
  shown?: "assertion" | "crash" | "timeout" | "break";
}

export interface ProofFacts {
  basis: StoryProof["basis"];
  tests: TestFact[];
  changedTests: ChangedTest[];
  /** What no reviewer can excuse, a sentence each. */
  problems: string[];
  /** The ways in which the new code was broken. `ran` if the tests did; `exhausts` names a kind of which no more is worth trying. */
  breaks: { index: number; title: string; ran: boolean; exhausts?: string }[];
  onlyDocuments: boolean;
  /** For further runs: the arguments for `testFiles`, and how long the suite took. */
  files?: string[];
  suiteMs?: number;
}

/** By the key of their run. */
export type Results = Readonly<Record<string, RunResult | undefined>>;

export type Measurement = { runs: TestRun[] } | { facts: ProofFacts };

export interface Criterion {
  id: string;
  text: string;
}

/** A reviewer's part of the proof. */
export interface ProofAnswer {
  criteria?: { id: string; tests?: string[]; waived?: string }[];
  accepted?: { test: string; reason: string }[];
}
