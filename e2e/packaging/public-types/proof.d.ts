import { ChangedTest, ProvenCriterion, StoryProof } from "@bmad/documents";
interface ChangedFile {
  path: string;
  change: "added" | "modified" | "deleted";
  before?: string;
  after?: string;
}
interface Change {
  base: string;
  head: string;
  files: ChangedFile[];
  commands: {
    test: string;
    testFiles?: string;
  };
}
interface Overlay {
  fromBase: string[];
  remove: string[];
  write: Record<string, string>;
}
interface TestRun {
  key: string;
  title: string;
  commit: string;
  overlay?: Overlay;
  files?: string[];
  timeoutMs?: number;
}
interface RunResult {
  exitCode: number | null;
  output: string;
  reports: string[];
  ms?: number;
  timedOut?: boolean;
}
interface TestFact {
  id: string;
  before: "passed" | "failed" | "absent";
  after: "passed" | "failed" | "skipped";
  shown?: "assertion" | "crash" | "timeout" | "break";
}
interface ProofFacts {
  basis: StoryProof["basis"];
  tests: TestFact[];
  changedTests: ChangedTest[];
  problems: string[];
  breaks: {
    index: number;
    title: string;
    ran: boolean;
    exhausts?: string;
  }[];
  onlyDocuments: boolean;
  files?: string[];
  suiteMs?: number;
}
type Results = Readonly<Record<string, RunResult | undefined>>;
type Measurement = {
  runs: TestRun[];
} | {
  facts: ProofFacts;
};
interface Criterion {
  id: string;
  text: string;
}
interface ProofAnswer {
  criteria?: {
    id: string;
    tests?: string[];
    waived?: string;
  }[];
  accepted?: {
    test: string;
    reason: string;
  }[];
}
export declare const PROOF_RULES = "Give each acceptance criterion a test that asserts an exact result and fails without your code. We run your tests on the old code, and on broken copies of yours. Keep old tests and test settings as they are; if the story changes what one expects, say why in your summary. `bmad-swarm prove`, where installed, makes the same check.";
export declare const PROOF_BY_HAND = "Run `bmad-swarm prove --json`. Add to your verdict `criteria`, with `{\"id\": \"AC1\", \"tests\": [ids]}` for each acceptance criterion in order, naming only tests whose `before` is not \"passed\". Give `\"waived\": \"why\"` instead only if no new test could fail for it. Add `accepted`, with `{\"test\", \"reason\"}` for each of `changedTests` that the story is right to change.";
interface ReviewInput {
  criteria: Criterion[];
  tests: TestFact[];
  changedTests: ProofFacts["changedTests"];
}
export declare function describeTest({ before, after, shown }: TestFact): string;
export declare function proofSection({ basis, tests, changedTests, problems }: ProofFacts, criteria: Criterion[]): string;
export declare const EXIT_CODE_NOTE: string;
interface Judgement {
  proof: StoryProof;
  isAnswerAtFault: boolean;
}
export declare function criteriaOf({ title, criteria }: {
  title: string;
  criteria: readonly string[];
}): Criterion[];
export declare function judgeFacts(facts: ProofFacts): StoryProof;
export declare function judgeProof(facts: ProofFacts, criteria: readonly Criterion[], answer?: ProofAnswer, kept?: readonly ProvenCriterion[]): Judgement;
export declare function keptCriteria(criteria: readonly Criterion[], earlier: StoryProof | undefined, suite: RunResult, { changedTests }: ProofFacts): ProvenCriterion[];
export declare function measureProof(change: Change, results: Results): Measurement;
export declare function measureCited(change: Change, facts: ProofFacts, answer: ProofAnswer, results: Results): Measurement;
export declare function failedTests(result: RunResult): string[];
export declare function needsText(path: string): boolean;
export declare function addsTest(patch: string): (id: string) => boolean;
export declare function suiteRun(commit: string): TestRun;
export type {
  Change,
  ChangedFile,
  Criterion,
  Judgement,
  Measurement,
  Overlay,
  ProofAnswer,
  ProofFacts,
  Results,
  ReviewInput,
  RunResult,
  TestFact,
  TestRun
};
