import type { ChangedTest, StoryProof, UnreachedCode } from "@bmad/documents";
import type { Parse } from "@bmad/syntax";
import type { Mutant } from "./mutants/plan.js";

export interface ChangedFile {
  path: string;
  change: "added" | "modified" | "deleted";
  /** The text on the base and with the change. Left out where the file is absent, binary or huge. */
  before?: string;
  after?: string;
}

export interface CodeChange {
  base: string;
  head: string;
  /** Paths are relative to the folder in which the commands run. */
  files: ChangedFile[];
  commands: { test: string; testFiles?: string };
  /** From `loadParser`, for the paths of `files`. */
  parse: Parse;
  /** Whether the runs are sandboxed. If not, no copy is run that may lack a guard. */
  confined: boolean;
  /** For work that need only leave the old tests standing. */
  onlyOldTests?: boolean;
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
  /** It runs old code or mutants, or is the run that those are compared with. */
  trial?: boolean;
  /** Tests are meant to fail in it. */
  shouldFail?: boolean;
  /** Old code or a mutant may never end. */
  timeoutMs?: number;
}

export interface RunResult {
  exitCode: number | null;
  /** The end of what it printed. */
  output: string;
  /** The text of each file that it left at `BMAD_JUNIT` and at `$BMAD_JUNIT.hits`, with `.` for its own folder. */
  reports: string[];
  ms?: number;
  timedOut?: boolean;
}

export interface TestFact {
  id: string;
  before: "passed" | "failed" | "absent";
  after: "passed" | "failed" | "skipped";
  /**
   * How it was seen to need the change: without it, by an assertion, a crash or a hang; by killing a mutant; or by running
   * new code that has no mutant to kill, or none that is safe without a sandbox.
   */
  shown?: "assertion" | "crash" | "timeout" | "mutant" | "reach";
  /** It passes in the suite, and not with the change's test files alone on an instrumented copy. So its failures show nothing. */
  failsAlone?: boolean;
}

export interface CodeLocation {
  /** The file, and for a function `#` and its name. */
  id: string;
  file: string;
  line: number;
}

export interface MutantFact {
  file: string;
  title: string;
  /** `crashed`: a test failed, but on no assertion. */
  result: "killed" | "survived" | "crashed" | "not-run";
}

export interface ProofFacts {
  basis: StoryProof["basis"];
  tests: TestFact[];
  changedTests: ChangedTest[];
  /** By its old id, each test that holds as it did under another. */
  renamedTests?: Record<string, string>;
  unreached: UnreachedCode[];
  /** New exports that no product code imports. */
  unusedExports: CodeLocation[];
  mutants: MutantFact[];
  /** What no reviewer can excuse, a sentence each. */
  problems: string[];
  onlyDocuments: boolean;
  /** For further runs: the mutants that are left, the arguments for `testFiles`, and how long the suite took. */
  untried?: Mutant[];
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
  excused?: { id: string; reason: string }[];
}

/** The facts before anything has been measured. */
export function noFacts(basis: ProofFacts["basis"]): ProofFacts {
  const lists = { tests: [], changedTests: [], unreached: [], unusedExports: [], mutants: [], problems: [] };
  return { basis, ...lists, onlyDocuments: false };
}
