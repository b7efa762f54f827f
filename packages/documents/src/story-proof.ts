/** `proven`: every criterion has a test that needs the story's code. `waived`: the rest were excused with a reason. */
export type ProofVerdict = "proven" | "waived" | "unproven";

export interface ProvenCriterion {
  id: string;
  text: string;
  /** Those that the reviewer named, and that were seen to need the story's code. */
  tests: string[];
  /** Why no test can show it. */
  waived?: string;
  /** Tests that the reviewer named too, and that do not count. */
  dropped?: { test: string; reason: string }[];
}

/** A test that passed before the story, and does not now. */
export interface ChangedTest {
  id: string;
  /** `failed`: as it was written before, it fails on the new code. Otherwise it no longer runs. */
  after: "failed" | "skipped" | "absent";
  /** The reviewer's reason. */
  accepted?: string;
}

/** A new or altered function that no test runs, or a changed file in which no mutant is killed. */
export interface UnreachedCode {
  /** The file, and for a function `#` and its name. */
  id: string;
  file: string;
  line: number;
  /** What was seen, such as "no test runs it". */
  finding: string;
  /** The reviewer's reason. */
  excused?: string;
}

export interface StoryProof {
  verdict: ProofVerdict;
  /** `exit-code`: the test command wrote no report, so whole files stand for tests. */
  basis: "tests" | "exit-code";
  criteria: ProvenCriterion[];
  changedTests: ChangedTest[];
  unreached?: UnreachedCode[];
  /** What an unproven story lacks, a sentence each. */
  missing: string[];
}

/** What to call the proof of a finished story. */
export function proofWord(evidence: {
  tests?: unknown;
  proof?: Pick<StoryProof, "verdict">;
}): "proven" | "waived" | "not proven" | "untested" {
  if (evidence.proof && evidence.proof.verdict !== "unproven") return evidence.proof.verdict;
  return evidence.tests ? "not proven" : "untested";
}
