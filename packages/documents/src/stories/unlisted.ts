import type { Hold } from "../model.js";
import type { MergedStory } from "./merged-story.js";
import { isUnfinished } from "./status.js";

/**
 * A story file that neither the epics nor the sprint file lists is most often left from an earlier plan. Without a
 * sprint file, its own status is all that can say so. An epic that lists no story leaves them all to their files.
 */
export function holdUnlisted(merged: MergedStory[], epics: ReadonlySet<string>): MergedStory[] {
  const stories = merged.map(({ story }) => story);
  const listing = new Set(stories.filter(({ inEpics }) => inEpics).map(({ epic }) => epic));
  const hasKeys = stories.some(({ sprintKey }) => sprintKey !== undefined);
  return merged.map((each) => {
    const { story } = each;
    const { storyFile, epic, file, line } = story;
    const isLoose = file === storyFile?.path && !story.inEpics && story.sprintKey === undefined;
    const isExpected =
      (epics.has(epic) && !listing.has(epic)) || (!hasKeys && (listing.size === 0 || storyFile?.status));
    if (!isLoose || isExpected || story.hold || !isUnfinished(story)) return each;
    const reason =
      "Its file is in no epic and no sprint file, so it may be left from an earlier plan. Add it to either.";
    const hold: Hold = { kind: "unlisted", reason, file, line };
    return { ...each, story: { ...story, hold } };
  });
}
