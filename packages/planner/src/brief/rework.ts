import type { Story } from "@bmad/documents";
import type { Rebuild, Rewording } from "../rebuild.js";
import type { Finding } from "../task.js";
import type { BriefInput } from "./input.js";
import { bullets, fenced, type Part } from "./parts.js";

export function listFindings(findings: readonly Finding[]): string {
  return bullets(findings.map(({ severity, message }) => `[${severity}] ${message}`));
}

/** What came of this task's earlier attempts, as far as it concerns the agent that is briefed. */
export function attemptParts({ step, feedback = "", findings = [], notes = "" }: BriefInput): Part[] {
  if (step === "review") {
    return [
      { title: "Why your last answer was sent back", text: feedback },
      { title: "What the last review found, which you check first", text: listFindings(findings) },
    ];
  }
  return [
    { title: "Why the last attempt was sent back", text: feedback },
    { title: "The note left so far, to which your last message is added", text: notes && fenced(notes) },
  ];
}

/** For a story that is built again, and for the task that first brings its criteria up to date. */
export function rebuildParts({ task, plan, evidence }: BriefInput): Part[] {
  return (task.rebuilds ?? []).map((rebuild) => {
    const story = plan.stories.find(({ id }) => id === rebuild.story);
    const notes = evidence[rebuild.story]?.notes;
    const paragraphs = [
      rebuild.commit && `It was built in commit ${rebuild.commit}, which \`git show\` prints.`,
      notes && `Its developer's note:\n\n${fenced(notes)}`,
      bullets(rebuild.requirements.map(describeRewording)),
      story && describeCriteria(rebuild, story),
    ];
    return {
      title: `What has changed since story ${rebuild.story} was built`,
      text: paragraphs.filter(Boolean).join("\n\n"),
    };
  });
}

function describeRewording({ id, change, before = "(not on record)", after }: Rewording): string {
  if (change === "added") return `${id} is new to this story: ${after}`;
  return change === "removed"
    ? `${id} was removed. It said: ${before}`
    : `${id} changed.\n  It said: ${before}\n  It now says: ${after}`;
}

function describeCriteria({ criteria }: Rebuild, story: Story): string {
  if (!criteria) return "Its criteria have changed, and the old ones are not on record.";
  const gone = criteria.filter((each) => !story.criteria.includes(each));
  const fresh = story.criteria.filter((each) => !criteria.includes(each));
  return [
    gone.length > 0 && `Criteria that it was built to, and that no longer hold:\n\n${bullets(gone)}`,
    fresh.length > 0 && `Criteria that are new:\n\n${bullets(fresh)}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
