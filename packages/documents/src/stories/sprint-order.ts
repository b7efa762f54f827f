import type { SprintReading } from "../sprint/sprint.js";
import type { MergedStory } from "./merged-story.js";

/**
 * BMAD works down the sprint file, so a team moves an epic there to build it sooner or later. A story of an epic that
 * only the sprint file lists stands where its key does. Any other that the file does not place stays behind the one
 * written before it.
 */
export function inSprintOrder(merged: MergedStory[], sprint: SprintReading | undefined): MergedStory[] {
  if (!sprint || sprint.epics.size === 0) return merged;
  const keyLines = new Map(sprint.entries.map(({ key, line }) => [key, line]));
  const written = merged.map(({ story }) => story).filter(({ inEpics, sprintKey }) => inEpics || !sprintKey);
  const writtenEpics = new Set(written.map(({ epic }) => epic));
  let line = 0;
  const placed = merged.map((each) => {
    const { epic, inEpics, sprintKey = "" } = each.story;
    const isWritten = epic ? writtenEpics.has(epic) : inEpics;
    line = (isWritten ? undefined : keyLines.get(sprintKey)) ?? sprint.epics.get(epic)?.line ?? line;
    return { each, line };
  });
  return placed.sort((a, b) => a.line - b.line).map(({ each }) => each);
}
