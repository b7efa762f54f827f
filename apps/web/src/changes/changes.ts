import type { RecentImpact, StaleResult, StorySummary } from "@bmad/sdk";

export interface RequirementChange {
  /** A requirement's id. `null` for the stories whose own title or criteria changed. */
  id: string | null;
  change: "added" | "changed" | "removed";
  before: string | null;
  after: string | null;
  stories: StorySummary[];
}

/** A story's evidence says which wording it was built to. For the stories that have none, only the plan's history can. */
export function gatherChanges(stale: StaleResult, recent: RecentImpact, stories: StorySummary[]): RequirementChange[] {
  const changes = new Map<string, RequirementChange>();
  function note(
    { id, change, before = null, after = null }: Pick<RequirementChange, "id" | "change"> & Partial<RequirementChange>,
    ids: string[],
  ): void {
    const key = JSON.stringify([id, before]);
    const touched = new Set([...(changes.get(key)?.stories.map((story) => story.id) ?? []), ...ids]);
    changes.set(key, { id, change, before, after, stories: stories.filter((story) => touched.has(story.id)) });
  }
  for (const { id, requirements } of stale.stories) {
    for (const requirement of requirements) note(requirement, [id]);
    if (requirements.length === 0) note({ id: null, change: "changed" }, [id]);
  }
  const unrecorded = new Set(
    stories.filter(({ status, evidence }) => status !== "done" || !evidence).map(({ id }) => id),
  );
  for (const requirement of recent.requirements) {
    const touched = recent.stories.filter(
      ({ id, requirements }) => unrecorded.has(id) && requirements.includes(requirement.id),
    );
    note(
      requirement,
      touched.map(({ id }) => id),
    );
  }
  return [...changes.values()];
}
