import type { ProjectFacts } from "./facts.js";
import type { ArtifactDefinition, PhaseDefinition, WorkDefinition } from "./method.js";
import type { ArtifactProgress, NextStep } from "./progress.js";

/** Something that stands between a phase and its completion. */
export interface Need {
  action: Exclude<NextStep["action"], "none">;
  artifact?: ArtifactProgress;
  work: WorkDefinition;
  reason: string;
}

const DEFAULT_REASONS = {
  missing: "It has not been written.",
  draft: "It fails its gate.",
  ready: "It passes its gate.",
  approved: "It has been approved.",
  stale: "It has changed since it was approved.",
};

export function artifactProgress({ id, title, optional }: ArtifactDefinition, facts: ProjectFacts): ArtifactProgress {
  const fact = Object.hasOwn(facts.artifacts, id) ? facts.artifacts[id] : undefined;
  const given = fact?.state ?? "missing";
  // Facts often come from JSON, and a state that we do not know must not complete a phase.
  const isKnown = Object.hasOwn(DEFAULT_REASONS, given);
  const state = isKnown ? given : "draft";
  const unknown = `Its state, ${JSON.stringify(given)}, is none of ${Object.keys(DEFAULT_REASONS).join(", ")}.`;
  const reason = isKnown ? (fact?.reason ?? DEFAULT_REASONS[state]) : unknown;
  return { id, title: title ?? id, optional: optional ?? false, path: fact?.path ?? null, state, reason };
}

/** What the phase still needs, in the order in which to do it. */
export function needsOf(phase: PhaseDefinition, facts: ProjectFacts): Need[] {
  const stories = phase.stories ? storyNeeds(phase.stories, facts) : [];
  return [...artifactNeeds(phase, facts), ...stories];
}

function artifactNeeds({ artifacts = [], needs: rule }: PhaseDefinition, facts: ProjectFacts): Need[] {
  const needs = artifacts
    .flatMap((definition) => artifactNeed(definition, facts) ?? [])
    .filter(({ action, artifact }) => !artifact?.optional || action === "approve");
  if (rule !== "any") return needs;
  // One alternative is enough to write, but none that exists may fail.
  const unwritten = needs.filter(({ action }) => action === "create");
  const noneWritten = unwritten.length === artifacts.filter(({ optional }) => !optional).length;
  return needs.filter((need) => need.action !== "create" || (noneWritten && need === unwritten[0]));
}

function artifactNeed(work: ArtifactDefinition, facts: ProjectFacts): Need | undefined {
  const artifact = artifactProgress(work, facts);
  const need = (action: Need["action"], why: string): Need => ({
    action,
    artifact,
    work,
    reason: `The ${artifact.title} ${why}.`,
  });
  switch (artifact.state) {
    case "missing":
      return need("create", "is missing");
    case "draft":
      return need("fix", "fails its gate");
    case "stale":
      return need("approve", "has an approval that is out of date");
    case "ready":
      return facts.needApproval?.includes(work.id) ? need("approve", "is waiting for approval") : undefined;
    case "approved":
      return undefined;
  }
}

function storyNeeds(work: WorkDefinition, { stories }: ProjectFacts): Need[] {
  const { total = 0, done = 0, stale = 0, dueForQa = 0, problem } = stories ?? {};
  if (problem !== undefined) return [{ action: "fix", work: {}, reason: problem }];
  if (![total, done, stale].every((count) => Number.isInteger(count) && count >= 0)) {
    return [{ action: "fix", work: {}, reason: "The counts of stories are not whole numbers from 0 up." }];
  }
  if (total === 0) return [{ action: "build", work, reason: "There is no story to build." }];
  const needs: Need[] = [];
  if (stale > 0) {
    const reason = `${stale} finished ${stale === 1 ? "story is" : "stories are"} stale.`;
    needs.push({ action: "recheck", work, reason });
  }
  if (done < total) needs.push({ action: "build", work, reason: `Stories done: ${done} of ${total}.` });
  else if (dueForQa > 0) needs.push({ action: "build", work, reason: `Stories that QA has yet to test: ${dueForQa}.` });
  return needs;
}
