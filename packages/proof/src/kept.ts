import type { ProvenCriterion, StoryProof } from "@bmad/documents";
import type { Criterion, ProofFacts, RunResult } from "./model.js";
import { outcomesOf } from "./reports/outcomes.js";

/** For a story that is built again: the criteria that read as they did, and whose tests from then still hold. */
export function keptCriteria(
  criteria: readonly Criterion[],
  earlier: StoryProof | undefined,
  suite: RunResult,
  { changedTests }: ProofFacts,
): ProvenCriterion[] {
  const holds = (id: string): boolean =>
    outcomesOf(suite).byId.get(id)?.status === "passed" && !changedTests.some((test) => test.id === id);
  return criteria.flatMap(({ id, text }) => {
    const tests = earlier?.criteria.find((each) => each.text === text)?.tests.filter(holds) ?? [];
    return tests.length > 0 ? { id, text, tests } : [];
  });
}
