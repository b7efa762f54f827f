import type { GateStep } from "../engine/results.js";
import { alive } from "./acceptance/alive.js";
import { scenarios } from "./acceptance/scenarios.js";
import { disputesDecided, protectedScenarios, scenariosHold, scenariosMerged } from "./acceptance/scenarios-hold.js";
import { checks } from "./checks.js";
import { conflictMarkers } from "./conflict-markers.js";
import { document } from "./document.js";
import type { Gate, GateJob, Results, TaskChange, Verdict } from "./gate.js";
import { reviewedGoalposts, unreviewedGoalposts } from "./goalposts.js";
import { lastingProof } from "./lasting-proof.js";
import { outwardLinks } from "./outward-links.js";
import { ownDocument } from "./own-document.js";
import { unmetCriteria, withOwnWaiver } from "./own-word.js";
import { proofAnswer, proofRuns } from "./proof.js";
import { protectedFiles } from "./protected-files.js";
import { qaScope } from "./qa-scope.js";
import { qaVerdict } from "./qa-verdict.js";
import { realChange } from "./real-change.js";
import { review } from "./review.js";
import { rewordedCriteria } from "./reworded-criteria.js";
import { secrets } from "./secrets.js";
import { testChanges } from "./test-changes.js";
import { testPlaces } from "./test-places.js";
import { tests } from "./tests.js";

/** In the order in which they judge. The first rejection ends a step. */
const GATES: readonly Gate[] = [
  protectedFiles,
  protectedScenarios,
  rewordedCriteria,
  ownDocument,
  secrets,
  document,
  qaScope,
  qaVerdict,
  conflictMarkers,
  realChange,
  outwardLinks,
  testChanges,
  scenarios,
  tests,
  checks,
  alive,
  scenariosHold,
  scenariosMerged,
  withOwnWaiver(proofRuns),
  testPlaces,
  lastingProof,
  unreviewedGoalposts,
  review,
  disputesDecided,
  proofAnswer,
  reviewedGoalposts,
  unmetCriteria,
];

export function gatesAt(step: GateStep): Gate[] {
  return GATES.filter(({ steps }) => steps.includes(step));
}

/** The commit under a change, to be judged as if the change were empty. */
export function withoutWork(change: TaskChange): TaskChange {
  return { ...change, commit: change.base, files: [], patch: "" };
}

/** Carries out a gate's job, and gives the results that it adds. */
export type JobRunner = (job: GateJob) => Promise<Partial<Results>>;

export function withResults(results: Results, { commands, files, tools = results.tools }: Partial<Results>): Results {
  return { commands: { ...results.commands, ...commands }, files: { ...results.files, ...files }, tools };
}

/** The verdict of all `gates` together. `run`, `complete` and the hooks differ only in how they carry out a job. */
export async function judge(gates: readonly Gate[], change: TaskChange, run: JobRunner): Promise<Verdict> {
  let results: Results = { commands: {}, files: {} };
  let sum: Required<Pick<Verdict, "facts" | "diagnostics">> = { facts: {}, diagnostics: [] };
  for (const gate of gates) {
    const known = { ...change, facts: { ...change.facts, ...sum.facts } };
    let answer = gate.judge(known, results);
    for (; "needs" in answer; answer = gate.judge(known, results)) {
      for (const job of answer.needs) results = withResults(results, await run(job));
    }
    sum = {
      facts: { ...sum.facts, ...answer.facts },
      diagnostics: [...sum.diagnostics, ...(answer.diagnostics ?? [])],
    };
    if (!answer.passed) return { ...answer, ...sum };
  }
  return { passed: true, ...sum };
}
