export { describeTest, PROOF_RULES, proofSection, type ReviewInput, reviewInput } from "./brief.js";
export { criteriaOf, EXIT_CODE_NOTE, type Judgement, judgeFacts, judgeProof } from "./judge.js";
export { failedTests, measureCited, measureProof, passedTests } from "./measure.js";
export type {
  Change,
  ChangedFile,
  Criterion,
  Measurement,
  Overlay,
  ProofAnswer,
  ProofFacts,
  Results,
  RunResult,
  TestFact,
  TestRun,
} from "./model.js";
export { suiteRun } from "./trial.js";
