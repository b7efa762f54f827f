import { type Diagnostic, listSome } from "@bmad/core";
import {
  type Citation,
  type Place,
  type Plan,
  type PlanDocument,
  type Requirement,
  requirementsOf,
} from "@bmad/documents";
import { hasContent } from "../content.js";
import { finding, topOf, where } from "../finding.js";
import { findUnnumbered } from "./unnumbered.js";
import { checkTestable, documentLines } from "./wording.js";

export function checkRequirements(plan: Plan, prd: PlanDocument): Diagnostic[] {
  const files = new Set(prd.files);
  const requirements = plan.requirements.filter(({ file }) => files.has(file));
  const found = requirements.flatMap((requirement) => [
    ...(hasContent(requirement.text)
      ? []
      : [finding("empty-requirement", `${requirement.id} says nothing.`, requirement)]),
    ...checkTestable(requirement.id, requirement.text, requirement, (file) => documentLines(prd, file)),
  ]);
  const real = requirements.some(({ kind, text }) => kind === "functional" && hasContent(text));
  return [...(real ? [] : [whyNone(requirements, prd)]), ...checkRedefinitions(requirements, prd), ...found];
}

/**
 * A PRD that lists requirements without ids gets a warning. One that has none at all is unfinished, which is an error.
 */
function whyNone(requirements: readonly Requirement[], prd: PlanDocument): Diagnostic {
  const listing = requirements.some(({ kind }) => kind === "functional") ? undefined : findUnnumbered(prd.sections);
  return listing
    ? finding("unnumbered-requirements", "No requirement has an id that we know, so none can be traced.", listing)
    : finding("no-requirements", "The PRD defines no functional requirement.", topOf(prd));
}

/** Twice in one list is a mistake. In another section, it may be a summary in other words. */
function checkRedefinitions(requirements: readonly Requirement[], prd: PlanDocument): Diagnostic[] {
  const redefined = requirements.filter(({ redefinedAt }) => redefinedAt.length > 0);
  if (redefined.length === 0) return [];
  const sectionOf = sectionFinder(prd);
  return redefined.flatMap((first) =>
    first.redefinedAt.map((again) =>
      finding(
        sectionOf(first) === sectionOf(again) ? "duplicate-requirement" : "restated-requirement",
        `${first.id} is already defined, differently, at ${where(first)}.`,
        again,
      ),
    ),
  );
}

/** A heading belongs to the section above it, so that `#### FR1` twice under one feature is one list. */
function sectionFinder({ sections }: PlanDocument): (place: Place) => string {
  const owners = new Map<string, string>();
  const lastAtLevel: string[] = [];
  for (const section of sections) {
    const { file, level, bodyLine, text } = section;
    lastAtLevel.length = level;
    owners.set(where(section), lastAtLevel.findLast(Boolean) ?? file);
    lastAtLevel[level] = where(section);
    for (const offset of text.split("\n").keys()) owners.set(where({ file, line: bodyLine + offset }), where(section));
  }
  return (place) => owners.get(where(place)) ?? where(place);
}

/** Reports each undefined id once. A whole series that the PRD lacks, such as `FR-UX1` to `FR-UX9`, is one finding. */
export function checkCitations(
  { requirements, addedRequirements = [], documents }: Plan,
  citations: readonly Citation[],
): Diagnostic[] {
  const defined = new Set(requirements.map(({ id }) => id));
  const series = new Set([...defined].map(seriesOf));
  const added = new Set(addedRequirements.map(({ id }) => id));
  const kinds = new Set(requirements.map(({ kind }) => kind));
  const unknown = new Map<string, { first: Citation; ids: Set<string> }>();
  for (const citation of citations) {
    const { id } = citation;
    // Where the PRD numbers none of a kind, later documents number them for themselves.
    if (defined.has(id) || added.has(id) || !kinds.has(id.startsWith("NFR") ? "non-functional" : "functional")) {
      continue;
    }
    const key = series.has(seriesOf(id)) ? id : seriesOf(id);
    const group = unknown.get(key) ?? { first: citation, ids: new Set() };
    unknown.set(key, group);
    group.ids.add(id);
  }
  return [...unknown.values()].map(({ first, ids }) =>
    finding(
      "unknown-requirement",
      `This cites ${listSome([...ids], 3)}, which the ${documents.prd ? "PRD" : "plan"} does not define.`,
      first,
    ),
  );
}

/** One finding for each epics file that defines requirements of its own. */
export function checkAddedRequirements({ requirements, addedRequirements = [] }: Plan): Diagnostic[] {
  // Where the PRD numbers none of a kind, later documents number them for themselves.
  const kinds = new Set(requirements.map(({ kind }) => kind));
  const added = addedRequirements.filter(({ kind }) => kinds.has(kind));
  return [...new Set(added.map(({ file }) => file))].map((path) => {
    const own = added.filter(({ file }) => file === path);
    const message = `The epics define ${listSome(
      own.map(({ id }) => id),
      3,
    )}, which the PRD lacks.`;
    return {
      ...finding("unknown-requirement", message, own[0]),
      hint: "Add them to the PRD, so that a change to one is noticed.",
    };
  });
}

function seriesOf(id: string): string {
  return id.replace(/\d.*/, "");
}

/** The functional requirements that are not put off, and that no story builds. None if the plan cites none at all. */
export function requirementsWithoutStory(plan: Plan): Requirement[] {
  const { requirements, epics, stories, initiative } = plan;
  const cited = new Set([...epics, ...stories].flatMap((each) => each.requirements));
  const built = new Set(
    stories.filter(({ status }) => status !== "dropped").flatMap((story) => requirementsOf(plan, story).ids),
  );
  const functional = requirements.filter(({ kind }) => kind === "functional");
  // Tickets may trace to a spec, or to their epics, which then stand for the PRD.
  const traced = new Set(functional.filter(({ id }) => cited.has(id)).map(({ file }) => file));
  return functional.filter(
    ({ id, file, deferred }) =>
      cited.size > 0 && !built.has(id) && !deferred && (initiative === undefined || traced.has(file)),
  );
}

export function checkCoverage(plan: Plan): Diagnostic[] {
  const { requirements, epics, stories, documents } = plan;
  if (!requirements.some(({ kind }) => kind === "functional") || !documents.epics) return [];
  if ([...epics, ...stories].every((each) => each.requirements.length === 0)) {
    return [
      finding(
        "no-coverage-map",
        "No epic or story cites a requirement, so coverage is unknown.",
        topOf(documents.epics),
      ),
    ];
  }
  const started = new Set(stories.map(({ epic }) => epic));
  return requirementsWithoutStory(plan).flatMap((requirement) => {
    const owners = epics.filter((epic) => epic.requirements.includes(requirement.id)).map(({ id }) => id);
    if (owners.length === 0) {
      return finding("uncovered-requirement", `No epic or story covers ${requirement.id}.`, requirement);
    }
    // An epic with no stories has a finding of its own.
    if (owners.some((id) => !started.has(id))) return [];
    const message = `Epic ${owners[0]} lists ${requirement.id}, but none of its stories covers it.`;
    return {
      ...finding("uncovered-requirement", message, requirement),
      hint: "Cite it in a story, or add a story for it.",
    };
  });
}
