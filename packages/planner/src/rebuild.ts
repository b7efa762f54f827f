import {
  changedFingerprints,
  type Evidence,
  type Plan,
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
  const { story: builtStory, ...built } = evidence.fingerprints;
  const { story: _, ...wanted } = storyFingerprints(plan, story);
  const current = recordFingerprints(plan.requirements);
  const requirements = changedFingerprints(built, current)
    .filter((id) => id in built || id in wanted)
    .map((id): Rewording => {
      const after = plan.requirements.find((each) => each.id === id)?.text;
      const before = earlier
        .flatMap((each) => each.requirements)
        .find((each) => each.id === id && each.fingerprint === built[id] && each.text !== after)?.text;
      return { id, change: !built[id] ? "added" : after === undefined ? "removed" : "changed", before, after };
    });
  const asBuilt = [plan, ...earlier].flatMap(({ stories }) => stories).find((each) => each.fingerprint === builtStory);
  return { story: story.id, requirements, criteria: asBuilt?.criteria };
}
