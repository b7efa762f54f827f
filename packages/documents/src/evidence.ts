import type { Evidence, Hold, Plan, Story } from "./model.js";
import { changedFingerprints, indexOf, storyFingerprints } from "./plan-index.js";
import { isBuilt, isUnfinished } from "./stories/status.js";

type Records = Readonly<Record<string, Evidence>>;

/**
 * We read more of a plan than earlier releases did, and that must not make their evidence stale. A record that holds
 * for the plan as they read it gets the present fingerprints, in memory. `earlier` is that plan, if it had other files.
 */
export function upgradeEvidence(plan: Plan, evidence: Records, earlier: Plan = plan): Record<string, Evidence> {
  const asRead = { ...earlier, requirements: earlier.requirements.filter(({ newlyTraced }) => !newlyTraced) };
  const upgraded = Object.entries(evidence).map(([id, record]): [string, Evidence] => {
    const [story, before] = [plan, earlier].map((each) => indexOf(each).stories.get(id));
    if (!story || !before || isCurrent(plan, story, record)) return [id, record];
    // Two features may each have a story with this id, and one must not borrow the other's proof.
    if (story.inEpics && before.inEpics && story.file !== before.file) return [id, record];
    const held = isCurrent(asRead, { ...before, fingerprint: before.formerFingerprint ?? before.fingerprint }, record);
    return [id, held ? { ...record, fingerprints: storyFingerprints(plan, story) } : record];
  });
  return Object.fromEntries(upgraded);
}

function isCurrent(plan: Plan, story: Story, { fingerprints }: Evidence): boolean {
  return changedFingerprints(fingerprints, storyFingerprints(plan, story, fingerprints)).length === 0;
}

/** The evidence to show for a story. One that waits at a checkpoint has it too, for as long as it is not stale. */
export function evidenceOf(plan: Plan, story: Story, evidence: Records = {}): Evidence | undefined {
  const record = isBuilt(story) ? evidence[story.id] : undefined;
  return record && (story.status === "done" || isCurrent(plan, story, record)) ? record : undefined;
}

/** A story that a run finished is not built again while its tracker catches up, or because its key does not fit. */
export function applyEvidence(plan: Plan, evidence: Records): Plan {
  const doneKeys = new Set(plan.sprint?.entries.filter(({ status }) => status === "done").map(({ id }) => id));
  const stories = plan.stories.map((story): Story => {
    const { id, file, line, ticket, hold } = story;
    // A run wrote "done" in both places, so a person has since reopened it in the sprint file.
    if (hold?.kind === "stale-status" && evidence[id]) return { ...story, hold: undefined };
    if (!isUnfinished(story) || evidence[id]?.fingerprints.story !== story.fingerprint) return story;
    if (hold?.kind === "sprint-key" && doneKeys.has(id)) return { ...story, status: "done", hold: undefined };
    const reason = "It is built, and has passed its gates. Move it to done in the tracker.";
    return ticket?.tracked ? { ...story, hold: { kind: "tracker", reason, file, line } satisfies Hold } : story;
  });
  return stories.every((story, position) => story === plan.stories[position]) ? plan : { ...plan, stories };
}
