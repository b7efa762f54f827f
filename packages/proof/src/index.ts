export { describeTest, PROOF_RULES, proofSection, type ReviewInput, reviewInput } from "./brief.js";
export { criteriaOf, EXIT_CODE_NOTE, type Judgement, judgeFacts, judgeProof } from "./judge.js";
export { MAX_BREAKS, type Measurement, measureProof, type Results } from "./measure.js";
export type {
  Change,
  ChangedFile,
  Criterion,
  Overlay,
  ProofAnswer,
  ProofFacts,
  RunResult,
  TestFact,
  TestRun,
} from "./model.js";
export { suiteRun } from "./trial.js";
