import { isInside } from "@bmad/core";
import { compareNaturally } from "@bmad/documents";
import { type Candidate, NAME_RANK } from "./candidates.js";
import { isArchived, isSurvey, type Kind, stemOf, withoutIndex } from "./names.js";
import type { Survey } from "./survey.js";

/** Best first. Archived epics and statuses are left out: a run would build from them. */
export function rankCandidates(kind: Kind, candidates: Candidate[], survey: Survey): Candidate[] {
  return candidates
    .filter(({ path }) => !isArchived(path) || kind === "prd" || kind === "architecture")
    .map((candidate) => ({ candidate, faults: faultsOf(kind, candidate, survey).map(Number) }))
    .sort(
      (a, b) =>
        a.faults.map((fault, index) => fault - (b.faults[index] ?? 0)).find(Boolean) ??
        compareNaturally(a.candidate.path, b.candidate.path),
    )
    .map(({ candidate }) => candidate);
}

/** The rules of choice, weightiest first; less is better. docs/plans.md lists them for users. */
function faultsOf(kind: Kind, { path, nameRank }: Candidate, { tiers, installation }: Survey): (number | boolean)[] {
  const tier = tiers.findIndex((homes) => homes.some((home) => isInside(path, home)));
  const configuredFile = kind === "prd" || kind === "architecture" ? installation?.documents[kind] : undefined;
  const configuredFolder = kind === "sprintStatus" ? installation?.implementation : installation?.planning;
  const date = /\d{4}-\d\d-\d\d/.exec(path)?.[0] ?? "0";
  return [
    isArchived(path),
    nameRank === NAME_RANK.standIn,
    tier !== 0,
    !(isInside(path, configuredFile) && nameRank <= NAME_RANK.indexed),
    tier < 0 ? tiers.length : tier,
    // A survey of the old code yields to any architecture, but not to a file on one part of it.
    nameRank < NAME_RANK.variant && isSurvey(path)
      ? NAME_RANK.variant - 0.5
      : nameRank >= NAME_RANK.unindexed && nameRank,
    !isInside(path, configuredFolder),
    kind === "sprintStatus" && !/(?:sprint|implementation)-artifacts\//.test(path),
    withoutIndex(path).split("/").length,
    nameRank,
    -Number(date.replaceAll("-", "")),
    stemOf(path).length,
  ];
}
