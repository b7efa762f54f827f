import { recordFingerprints, type Story } from "@bmad/documents";
import { staleStories } from "@bmad/gates";
import type { Goalpost, Rewording } from "../engine/results.js";
import { type Gate, PASSED } from "./gate.js";
import { withGoalposts } from "./goalposts.js";

/**
 * A small change may reword the criteria that it makes untrue. Each story that it rewords is accepted by name, and then
 * stays done. One that gains or loses a criterion, or was stale already, is left stale, since no test was cited for that.
 */
export const rewordedCriteria: Gate = {
  steps: ["check"],
  judge(change) {
    const { task, plans, stored } = change;
    if (!task.mayReword || !plans) return PASSED;
    const before = new Map(plans.before.plan.stories.map((story) => [story.id, story]));
    const pairs = plans.after.plan.stories.flatMap((now) => {
      const was = before.get(now.id);
      return was && (was.fingerprint !== now.fingerprint || was.codeFingerprint !== now.codeFingerprint)
        ? { was, now }
        : [];
    });
    const stale = staleStories(stored);
    const rewordings = pairs
      .filter(({ was, now }) => was.criteria.length === now.criteria.length && !stale.has(now.id))
      .map(
        ({ now }): Rewording => ({
          story: now.id,
          criteria: now.criteria,
          fingerprints: recordFingerprints([{ ...now, id: "story" }]),
        }),
      );
    return { passed: true, facts: { ...withGoalposts(change, pairs.map(goalpostOf)), rewordings } };
  },
};

function goalpostOf({ was, now }: { was: Story; now: Story }): Goalpost {
  const only = (own: Story, other: Story): string =>
    own.criteria.flatMap((text) => (other.criteria.includes(text) ? [] : JSON.stringify(text))).join(", ") || "nothing";
  return {
    id: `story ${now.id}`,
    aliases: [now.id],
    what: `It rewords story ${now.id}, whose criteria lose ${only(was, now)} and gain ${only(now, was)}.`,
  };
}
