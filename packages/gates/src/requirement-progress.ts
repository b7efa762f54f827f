import { requirementWord, type Trace, type TracedRequirement } from "./trace.js";

/** A requirement's state, as far as it can be known, and counting the work that waits on a run's branch. */
export type RequirementProgress = TracedRequirement["state"] | "unknown" | "built";

/** By requirement. `built` are the stories that a run has finished, and that are not merged. */
export function deriveProgress(
  { level, requirements, stories }: Trace,
  built: string[],
): Record<string, RequirementProgress> {
  const finished = new Set([...built, ...stories.filter(({ status }) => status === "done").map(({ id }) => id)]);
  const outdated = new Set(stories.filter(({ evidence }) => evidence === "stale").map(({ id }) => id));
  function progressOf({ state, stories: own }: TracedRequirement): RequirementProgress {
    // A plan that cites no requirement at all says nothing about any.
    if (level === "none") return "unknown";
    if (!own.some((id) => built.includes(id))) return state;
    if (own.some((id) => outdated.has(id) && !built.includes(id))) return "stale";
    return own.every((id) => finished.has(id)) ? "built" : "in-progress";
  }
  return Object.fromEntries(requirements.map((requirement) => [requirement.id, progressOf(requirement)]));
}

/** By requirement: the word that every view shows for it. */
export function deriveWords(trace: Trace, built: string[]): Record<string, string> {
  const progressById = deriveProgress(trace, built);
  const stories = new Map(trace.stories.map((story) => [story.id, story]));
  function wordOf(requirement: TracedRequirement): string {
    const progress = progressById[requirement.id] ?? requirement.state;
    if (progress === "built") return "built, not merged";
    const own = requirement.stories.flatMap((id) => stories.get(id) ?? []);
    return progress === requirement.state ? requirementWord(requirement, own) : progress;
  }
  return Object.fromEntries(trace.requirements.map((requirement) => [requirement.id, wordOf(requirement)]));
}
