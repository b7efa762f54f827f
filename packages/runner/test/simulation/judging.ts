// The real gates for goalposts and lasting proof, and the real `accept`, over the made-up commits of a world.
import { withLostTest } from "@bmad/documents";
import { factsOf } from "../../src/engine/results.js";
import { recordOf } from "../../src/engine/state.js";
import { requiredSteps } from "../../src/engine/steps.js";
import { taskOf } from "../../src/engine/tasks.js";
import { accept } from "../../src/gates/accept.js";
import { reviewedGoalposts } from "../../src/gates/goalposts.js";
import { lastingProof } from "../../src/gates/lasting-proof.js";
import { report } from "../in-memory.js";

/** A story is proven by one test, which has its id. */
const proofOf = (story) => ({
  verdict: "proven",
  basis: "tests",
  criteria: [{ id: "AC1", tests: [story] }],
  missing: [],
});

const suiteOf = ({ tests }) => ({ ...report(Object.fromEntries(tests.map((id) => [id, true]))), output: "" });
const asResult = ({ passed, ...rest }) => ({ type: passed ? "passed" : "rejected", ...rest });

/** What follows once the suite has passed on `commit`. Only work that drops a test gives the gate anything to do. */
export function judgeTests(state, { task, gates: step, base }, commit, under) {
  const facts = step === "test" ? { proof: proofOf(task) } : {};
  if (under.tests.every((id) => commit.tests.includes(id))) return { type: "passed", facts };
  const change = {
    step,
    base,
    task: taskOf(state, task),
    settings: { requireProof: true },
    commands: {},
    files: [],
    facts: factsOf(recordOf(state, task), step),
    stored: { evidence: under.evidence },
  };
  const commands = { tests: suiteOf(commit), [`suite:${base}`]: suiteOf(under) };
  const verdict = lastingProof.judge(change, { commands, files: { sources: {} } });
  return asResult({ ...verdict, facts: { ...facts, ...verdict.facts } });
}

/** The reviewer approves, and accepts by name all that it is asked to or nothing. */
export function judgeReview(state, task, accepts) {
  const facts = factsOf(recordOf(state, task), "review");
  const accepted = accepts ? facts.goalposts?.map(({ id }) => ({ test: id, reason: "It must." })) : [];
  return asResult(reviewedGoalposts.judge({ task: taskOf(state, task), facts, answer: { accepted } }));
}

export function acceptOn(state, task, parent) {
  const record = recordOf(state, task);
  return accept({ ...record, parent, steps: requiredSteps(taskOf(state, task), state.spec.settings, record) });
}

/** The evidence of a candidate: that of its parent as the work amends it, and the work's own. */
export function evidenceWith(earlier, story, { proof, amendments }) {
  const evidence = { ...earlier, [story]: { story, proof } };
  for (const { story: other, test, lost } of amendments) evidence[other] = withLostTest(evidence[other], test, lost);
  return evidence;
}
