// A story stays proven only while the tests that its evidence names are there.
import type { Evidence, TestPlace } from "./model.js";

/** The ids of the tests that show the story's criteria. */
export function citedTestsOf({ proof }: Pick<Evidence, "proof">): string[] {
  return [...new Set(proof?.criteria.flatMap(({ tests }) => tests))];
}

const DISABLED = /^\s*(\/\/|\/\*|\*|#(?!\[))|\.(skip|todo|fixme)\b|\bx(it|test)[( ]/;

/** Whether a file's text has a test of that title or function name, which is neither commented out nor skipped. */
export function declaresTest(text: string, name: string): boolean {
  const literal = name.replaceAll("\\", "").replace(/[^\p{L}\p{N}_ ]/gu, ".");
  const pattern = new RegExp(`(["'\`])${literal}\\1|\\b(def|func|fn|fun|void|function|Task) ${literal} *\\(`, "u");
  return text
    .replaceAll("\\", "")
    .split("\n")
    .some((line) => pattern.test(line) && !DISABLED.test(line));
}

/** The evidence once a test no longer shows anything. `why` ends a sentence about the test. */
export function withLostTest(evidence: Evidence, id: string, why: string): Evidence {
  const { proof, lostTests = [] } = evidence;
  if (!proof || !citedTestsOf(evidence).includes(id)) return evidence;
  const criteria = proof.criteria.map((each) => ({ ...each, tests: each.tests.filter((test) => test !== id) }));
  const missing = [...proof.missing, `Its test "${id}" ${why}.`];
  return { ...evidence, proof: { ...proof, verdict: "unproven", criteria, missing }, lostTests: [...lostTests, id] };
}

/** The evidence once a test has another id or another place. */
export function withMovedTest(evidence: Evidence, id: string, now: { id: string; place?: TestPlace }): Evidence {
  const { proof, files } = evidence;
  if (!proof) return evidence;
  const criteria = proof.criteria.map((each) => ({
    ...each,
    tests: each.tests.map((test) => (test === id ? now.id : test)),
  }));
  const { [id]: _, ...others } = files?.tests ?? {};
  const tests = now.place ? { ...others, [now.id]: now.place } : others;
  return { ...evidence, proof: { ...proof, criteria }, ...(files && { files: { ...files, tests } }) };
}
