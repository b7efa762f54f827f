import type { Hold, Story } from "../model.js";
import type { SprintReading } from "../sprint/sprint.js";
import type { MergedStory } from "./merged-story.js";
import { isUnfinished, readStatus, saysHold } from "./status.js";

type HoldRule = (story: Story) => Hold | undefined;

/** Holds the stories that nothing of their own stops, but that the plan around them says may not be work to do. */
export function holdByContext(
  merged: MergedStory[],
  epics: ReadonlySet<string>,
  sprint: SprintReading | undefined,
): MergedStory[] {
  const stories = merged.map(({ story }) => story);
  const rules = [unlistedFile(stories, epics), byEpicStatus(sprint), passedOver(stories)];
  return merged.map((each) => {
    const { story } = each;
    if (story.hold || !isUnfinished(story)) return each;
    const hold = rules.map((rule) => rule(story)).find(Boolean);
    return hold ? { ...each, story: { ...story, hold } } : each;
  });
}

/**
 * A story file that neither the epics nor the sprint file lists is most often left from an earlier plan. Without a
 * sprint file, its own status is all that can say so. An epic that lists no story leaves them all to their files.
 */
function unlistedFile(stories: Story[], epics: ReadonlySet<string>): HoldRule {
  const listing = new Set(stories.filter(({ inEpics }) => inEpics).map(({ epic }) => epic));
  const hasKeys = stories.some(({ sprintKey }) => sprintKey !== undefined);
  return ({ storyFile, inEpics, sprintKey, epic, file, line }) => {
    const isLoose = file === storyFile?.path && !inEpics && sprintKey === undefined;
    const isExpected =
      (epics.has(epic) && !listing.has(epic)) || (!hasKeys && (listing.size === 0 || storyFile?.status));
    const reason =
      "Its file is in no epic and no sprint file, so it may be left from an earlier plan. Add it to either.";
    return isLoose && !isExpected ? { kind: "unlisted", reason, file, line } : undefined;
  };
}

/** An epic's status goes stale, so it speaks only for the stories that nobody has started. */
function byEpicStatus(sprint: SprintReading | undefined): HoldRule {
  return (story) => {
    const epic = sprint?.epics.get(story.epic);
    if (!sprint || !epic || story.status !== "backlog") return undefined;
    const place = { file: sprint.path, line: epic.line };
    const status = readStatus(epic.value);
    if (saysHold(epic.value) || status === "dropped") {
      return { kind: "status", reason: `Its epic's status is "${epic.value.slice(0, 60)}".`, ...place };
    }
    const reason =
      "Its epic is done and the sprint file lacks it, so it may have been built under another name. Give it a status.";
    return status === "done" && hasNoStatus(story) ? { kind: "untracked", reason, ...place } : undefined;
  };
}

/** With no sprint file, a story gets its file when its turn comes. One that got none was skipped, or built in another. */
function passedOver(stories: Story[]): HoldRule {
  if (stories.some(({ sprintKey }) => sprintKey !== undefined)) return () => undefined;
  const lastDone = new Map<string, Story>();
  const successors = new Map<Story, Story | undefined>();
  for (const story of stories.toReversed()) {
    successors.set(story, lastDone.get(story.epic));
    if (story.inEpics && story.storyFile?.status === "done") lastDone.set(story.epic, story);
  }
  return (story) => {
    const later = successors.get(story);
    if (!later || story.storyFile) return undefined;
    const reason = `It has no file, while the later story ${later.id} is done, so it may be done too. Give it a status.`;
    // The value keeps it on hold in the first sprint file that a run writes.
    return { kind: "untracked", reason, value: "on-hold", file: story.file, line: story.line };
  };
}

function hasNoStatus({ sprintKey, storyFile }: Story): boolean {
  return sprintKey === undefined && storyFile?.status === undefined;
}
