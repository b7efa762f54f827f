import { type Plan, type Requirement, requirementFingerprints } from "@bmad/documents";

/** A fingerprint for each requirement, by id. */
export type Fingerprints = Record<string, string>;

/** The new fingerprint of each requirement that was changed, or `null` for one that was removed. */
export type RequirementChanges = Map<string, string | null>;

/** What a full revision of the PRD does to the requirements of `base`. */
export function revisionChanges(base: Fingerprints, revised: Fingerprints): RequirementChanges {
  const changed = Object.keys(base).filter((id) => revised[id] !== base[id]);
  return new Map(changed.map((id) => [id, revised[id] ?? null]));
}

/**
 * What a stream's own PRD does to the requirements of `base`. One that keeps most of them word for word began as a
 * copy, and has removed those that it lacks. Any other is about its feature alone, and is silent on the rest.
 */
export function streamChanges(base: Fingerprints, own: Fingerprints): RequirementChanges {
  const changes = revisionChanges(base, own);
  const isCopy = changes.size < Object.keys(base).length / 2;
  return isCopy ? changes : new Map([...changes].filter(([, fingerprint]) => fingerprint !== null));
}

/** The requirements that both change, unless they change them in the same way. */
export function clashingRequirements(a: RequirementChanges, b: RequirementChanges): string[] {
  return [...a].filter(([id, fingerprint]) => b.has(id) && b.get(id) !== fingerprint).map(([id]) => id);
}

/**
 * The plan to measure a stream's `own` against: the requirements of `base` that it speaks of. Their words and places
 * are the trunk's, where the trunk still has them.
 */
export function basePlan(base: Fingerprints, own: Plan, trunk: Plan): Plan {
  const ownFingerprints = requirementFingerprints(own);
  const changes = streamChanges(base, ownFingerprints);
  const present = new Map(trunk.requirements.map((requirement) => [requirement.id, requirement]));
  const requirements = Object.entries(base)
    .filter(([id]) => id in ownFingerprints || changes.has(id))
    .map(([id, fingerprint]): Requirement => {
      const now = present.get(id);
      if (now?.fingerprint === fingerprint) return now;
      const kind = id.startsWith("N") ? "non-functional" : "functional";
      return {
        id,
        kind,
        fingerprint,
        text: "(since changed on the trunk)",
        file: "base.json",
        line: 1,
        redefinedAt: [],
      };
    });
  return { ...own, requirements };
}
