import { citedTestsOf, type Evidence, type StoryProof } from "@bmad/documents";
import type { Account } from "../engine/events.js";
import {
  type Amendment,
  type Fingerprints,
  factsOf,
  type GateStep,
  type Judged,
  needsTestsOn,
  type Review,
  type Rewording,
  resultOf,
} from "../engine/results.js";
import { noteOf } from "./answers.js";

/** A piece of work that is to land, and all that has been found about it. */
export interface Claim extends Judged {
  /** The steps whose gates it must have passed. */
  steps: readonly GateStep[];
  /** What it lands on, if there are tests or checks that must have passed there. */
  parent?: string | undefined;
  account?: Account | undefined;
}

/** All that evidence may say of the work. */
export interface Accepted {
  accepted: true;
  testCommand: string | undefined;
  review: Review | undefined;
  proof: StoryProof | undefined;
  files: Evidence["files"];
  /** To the evidence of earlier stories. */
  amendments: (Amendment | Rewording)[];
  notes: string;
  /** The wording that it was held to, which the plan may have left since. */
  plan: Fingerprints | undefined;
}

/**
 * The one function that says whether a commit may land, for `run`, `revise`, `complete` and `--merge` alike, and the only
 * source of evidence. A result counts only if it passed, and is of this very commit.
 */
export function accept(claim: Claim): Accepted | { accepted: false; step: GateStep; reason: string } {
  const { steps, parent, account = {} } = claim;
  const lacking = steps.find((step) => !resultOf(claim, step)?.passed);
  if (lacking) return { accepted: false, step: lacking, reason: `As it is now, it has not passed its ${lacking}.` };
  if (parent !== undefined && needsTestsOn(claim, parent)) {
    return { accepted: false, step: "merge", reason: `It has not passed the tests on top of ${parent.slice(0, 7)}.` };
  }
  const { tests, review, proof, files, amendments = [], rewordings = [] } = factsOf(claim);
  const cited = citedTestsOf({ proof });
  const places = Object.entries(files?.tests ?? {}).filter(([id]) => cited.includes(id));
  return {
    accepted: true,
    testCommand: tests?.command,
    review,
    proof,
    files: files && places.length > 0 ? { ...files, tests: Object.fromEntries(places) } : undefined,
    amendments: [...amendments, ...rewordings],
    notes: noteOf(account),
    plan: resultOf(claim, "review")?.subject.plan ?? account.plan ?? resultOf(claim, "test")?.subject.plan,
  };
}
