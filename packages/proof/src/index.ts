export { describeTest, PROOF_BY_HAND, PROOF_RULES, proofSection, type ReviewInput } from "./brief.js";
export { AGENT_SETTINGS, classifyFile, type FileKind, isSourceFile, testFolderOf } from "./classify.js";
export { commandWords } from "./command-words.js";
export {
  criteriaOf,
  describeUnreached,
  EXIT_CODE_NOTE,
  type Judgement,
  judgeFacts,
  judgeProof,
  reasonAccepted,
} from "./judge.js";
export { keptCriteria } from "./kept.js";
export { mayWeaken, measureKills } from "./lasting.js";
export { measureCited, measureProof } from "./measure.js";
export type {
  ChangedFile,
  CodeChange,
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
export { failedTests, outcomesOf, passedTests } from "./reports/outcomes.js";
export { needsText } from "./roles.js";
export { parseManifest, withOldSections } from "./settings.js";
export { loadedByName } from "./source/loaded.js";
export { addsTest } from "./source/test-text.js";
export { suiteRun } from "./trial.js";
