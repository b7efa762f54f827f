// What the gates find. Each result names the commit that it judged, so it lapses by itself when the work changes.
import type { Evidence, ProvenCriterion, StoryProof, TestPlace } from "@bmad/documents";
import type { ProofFacts } from "@bmad/proof";
import type { Acceptance, Dispute, PagePicture } from "./acceptance.js";
import type { Commands } from "./spec.js";

/** A task's work: one commit on `base`, or `base` itself. */
export interface Work {
  base: string;
  commit: string;
}

/** Of a story and its requirements, as `storyFingerprints` gives them. */
export type Fingerprints = Record<string, string>;

/** What a step judged. */
interface Subject {
  /** The work's own commit. */
  commit: string;
  /** What the work stood on: its base or, at the merge, all that lands before it. */
  parent: string;
  plan?: Fingerprints | undefined;
}

export interface Review {
  verdict: "approve" | "changes";
  findings: NonNullable<Evidence["review"]>["findings"];
  /** The ids of earlier remarks that no longer hold. */
  closed?: string[] | undefined;
}

/** A difference in what judges the work, such as a check's settings, which lands only if it is accepted by name. */
export interface Goalpost {
  id: string;
  /** Other names that will do. */
  aliases?: string[];
  /** One sentence. */
  what: string;
  /** For the developer: what the base's version finds. */
  output?: string;
  /** The reason. */
  accepted?: string;
}

/** The new wording of a story that is built, and that stays done. */
export interface Rewording {
  story: string;
  criteria: string[];
  fingerprints: Fingerprints;
}

/** What the work does to a test that an earlier story's evidence names. `lost` says how it has stopped counting. */
export type Amendment = { story: string; test: string } & (
  | { lost: string }
  | { now: { id: string; place?: TestPlace | undefined } }
);

interface CheckFacts {
  /** Each gate adds to those that were found before it. */
  goalposts?: Goalpost[];
  /** The files that the work changes, from the top of the repository. */
  paths?: string[];
  /** Changes to tests that a reviewer should look at. */
  flags?: string[];
  /** What QA concludes. `null` if it gave no verdict. */
  qa?: Review | null;
  /** What QA says that it could not check. */
  unchecked?: string[];
  acceptance?: Acceptance;
  rewordings?: Rewording[];
}

interface SuiteFacts {
  tests?: { command: string; passed: boolean };
  /** Given if the app was started. */
  pages?: PagePicture[];
  /** What the user should know of how the work passed. */
  warnings?: string[];
}

interface TestFacts extends SuiteFacts, Pick<CheckFacts, "goalposts"> {
  /** The commands that it was tested with, which the task that sets up the tests has brought itself. */
  commands?: Commands;
  /** What its tests did without its code, the criteria that an earlier build has shown, and the judgement of both. */
  proofFacts?: ProofFacts;
  proofKept?: ProvenCriterion[];
  proof?: StoryProof;
  /** Where its tests and its code are. */
  files?: Evidence["files"];
  amendments?: Amendment[];
  /** The failing scenarios that its developer disputes, and the disputes that were upheld. */
  disputes?: Dispute[];
  upheld?: Dispute[];
}

interface ReviewFacts extends Pick<TestFacts, "proofFacts" | "proof" | "goalposts" | "upheld"> {
  review?: Review;
}

interface FactsByStep {
  check: CheckFacts;
  test: TestFacts;
  review: ReviewFacts;
  merge: SuiteFacts;
}

/** A step at which gates judge. */
export type GateStep = keyof FactsByStep;

/** The facts of several steps together. A later step's replace an earlier one's. */
export type Facts = CheckFacts & TestFacts & ReviewFacts;

export interface StepResult<Step extends GateStep = GateStep> {
  step: Step;
  subject: Subject;
  passed: boolean;
  facts: FactsByStep[Step];
}

/** The last result of each step. It may be of earlier work. */
export type StepResults = { [Step in GateStep]?: StepResult<Step> };

/** Work, and the results that it or earlier work has had. */
export interface Judged {
  work?: Work | undefined;
  results: StepResults;
}

/** Written as keys, so that the compiler misses none. */
const ORDER = Object.keys({ check: 1, test: 1, review: 1, merge: 1 } satisfies Record<GateStep, 1>) as GateStep[];

export function isGateStep(step: string): step is GateStep {
  return ORDER.some((each) => each === step);
}

/** The step's result, if it is of the work as it is now. */
export function resultOf<Step extends GateStep>({ work, results }: Judged, step: Step): StepResults[Step] {
  const result = results[step];
  return result?.subject.commit === work?.commit ? result : undefined;
}

/** What is known of the work as it is now, from the steps that come before `step`. */
export function factsOf(judged: Judged, step: GateStep = "merge"): Facts {
  const earlier = ORDER.slice(0, ORDER.indexOf(step)).map((each) => resultOf(judged, each));
  return earlier.reduce<Facts>((facts, result) => ({ ...facts, ...result?.facts }), {});
}

/** Whether this very work has passed the tests on top of `parent`. */
function isTestedOn(judged: Judged, parent: string): boolean {
  return [resultOf(judged, "test"), resultOf(judged, "merge")].some(
    (result) => result?.passed && result.subject.parent === parent,
  );
}

/** The same code is not tested twice, and the records that we add to it are not code. */
export function needsTestsOn(judged: Judged, parent: string): boolean {
  return judged.work?.commit !== judged.work?.base && !isTestedOn(judged, parent);
}
