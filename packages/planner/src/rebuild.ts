import {
  changedFingerprints,
  type Evidence,
  type Plan,
  type Requirement,
  recordFingerprints,
  type Story,
  storyFingerprints,
} from "@bmad/documents";

/** How a requirement differs from the one that a story was built to. A wording that is not known is left out. */
export interface Rewording {
  id: string;
  change: "added" | "changed" | "removed";
  before?: string | undefined;
  after?: string | undefined;
}

/** A finished story whose plan has changed since. */
export interface Rebuild {
  story: string;
  requirements: Rewording[];
  /** The criteria that it was built to, if they are known. */
  criteria?: string[] | undefined;
  /** The commit that built it. */
  commit?: string | undefined;
}

/** `earlier` are past versions of the plan. Only a wording whose fingerprint is in the evidence is taken from them. */
export function deriveRebuild(plan: Plan, story: Story, evidence: Evidence, earlier: readonly Plan[] = []): Rebuild {
  const built = evidence.fingerprints;
  const holds = (id: string, part: Requirement | Story): boolean =>
    !changedFingerprints(built, recordFingerprints([{ ...part, id }])).includes(id);
  const wordingOf = (id: string, plans: readonly Plan[]): string | undefined =>
    plans.flatMap(({ requirements }) => requirements).find((each) => each.id === id && holds(id, each))?.text;
  const requirements = changedFingerprints(built, storyFingerprints(plan, story))
    // One that has only passed to another story still says what this one was built to.
    .filter((id) => id !== "story" && wordingOf(id, [plan]) === undefined)
    .map((id): Rewording => {
      const after = plan.requirements.find((each) => each.id === id)?.text;
      const change = !built[id] ? "added" : after === undefined ? "removed" : "changed";
      return { id, change, before: wordingOf(id, earlier), after };
    });
  const asBuilt = [plan, ...earlier]
    .flatMap(({ stories }) => stories)
    .find((each) => each.id === story.id && holds("story", each));
  return { story: story.id, requirements, criteria: asBuilt?.criteria };
}
