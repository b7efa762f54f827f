import { type Place, type Plan, type Story, type StoryStatus, uncitedRequirements } from "@bmad/documents";

export interface RequirementChange extends Place {
  id: string;
  change: "added" | "changed" | "removed";
  before: string | null;
  after: string | null;
}

export interface TouchedStory {
  id: string;
  title: string;
  status: StoryStatus;
  /** `story` if it cites a changed requirement; `epic` if only its epic covers one that no story cites. */
  via: "story" | "epic";
  requirements: string[];
}

export interface Impact {
  /** A removed requirement has the place that it had before. */
  requirements: RequirementChange[];
  /** Finished ones first, since their code may now be wrong. */
  stories: TouchedStory[];
}

/** What changed in the requirements between two versions of a plan, and which of the later one's stories it touches. */
export function deriveImpact(before: Plan, after: Plan): Impact {
  const requirements = requirementChanges(before, after);
  const changes = new Map(requirements.map(({ id, change }) => [id, change]));
  const earlier = new Map(before.stories.map((story) => [story.id, story]));

  function touch(story: Story): TouchedStory[] {
    const old = earlier.get(story.id);
    // A requirement's citations are often deleted with it, yet the story was built for it.
    const removed = (old ? reachedBy(before, old) : []).filter((id) => changes.get(id) === "removed");
    const ids = [...new Set([...reachedBy(after, story).filter((id) => changes.has(id)), ...removed])];
    if (ids.length === 0) return [];
    const cited = new Set([...story.requirements, ...removed.filter((id) => old?.requirements.includes(id))]);
    const via = ids.some((id) => cited.has(id)) ? "story" : "epic";
    return [{ id: story.id, title: story.title, status: story.status, via, requirements: ids }];
  }

  const progress: StoryStatus[] = ["done", "review", "in-progress", "ready", "backlog", "dropped"];
  const stories = after.stories.flatMap(touch).sort((a, b) => progress.indexOf(a.status) - progress.indexOf(b.status));
  return { requirements, stories };
}

function requirementChanges(before: Plan, after: Plan): RequirementChange[] {
  const earlier = new Map(before.requirements.map((requirement) => [requirement.id, requirement]));
  const remaining = new Set(after.requirements.map(({ id }) => id));
  const present = after.requirements.flatMap(
    ({ id, file, line, text, fingerprint, codeFingerprint = "" }): RequirementChange[] => {
      const old = earlier.get(id);
      if (old?.fingerprint === fingerprint && (old.codeFingerprint ?? codeFingerprint) === codeFingerprint) return [];
      return [{ id, change: old ? "changed" : "added", file, line, before: old?.text ?? null, after: text }];
    },
  );
  const removed = before.requirements
    .filter(({ id }) => !remaining.has(id))
    .map(
      ({ id, file, line, text }): RequirementChange => ({
        id,
        change: "removed",
        file,
        line,
        before: text,
        after: null,
      }),
    );
  return [...present, ...removed];
}

/** A change to a requirement that only the epic covers may fall to any of its stories. */
function reachedBy(plan: Plan, { requirements, epic }: Story): string[] {
  return [...requirements, ...uncitedRequirements(plan, epic)];
}
