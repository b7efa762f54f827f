import type { Epic, Plan, SourceText } from "../model.js";
import type { MergedStory } from "../stories/merged-story.js";
import { normalizeEpicId } from "../stories/story-ids.js";
import { best, groupBy } from "../text/collections.js";
import { sharedWords } from "../text/plain.js";

/**
 * The epics as the stories have them. One whose stories are all displaced is not the epic that was written, and some
 * were never written. A comment in the sprint file, such as `# Epic 5: Search`, may still name them.
 */
export function trackedEpics(
  versions: Epic[][],
  merged: MergedStory[],
  sprint: SourceText | undefined,
): Pick<Plan, "epics" | "otherEpics"> {
  const comments = sprint?.text.matchAll(/^[ \t]*#[ #=-]{0,20}Epic (\w{1,10}) ?[:–—-] ?(.{1,200})/gim) ?? [];
  const titles = new Map([...comments].map(([, id = "", title = ""]) => [normalizeEpicId(id), title.trim()]));
  const members = groupBy(merged, ({ story }) => story.epic);
  const unwritten = (id: string): Epic => {
    const { file = "", line = 1 } = members.get(id)?.[0]?.story ?? {};
    return { id, title: titles.get(id) ?? "", file, line, requirements: [] };
  };
  const isDisplaced = ({ id }: Epic): boolean => {
    const defined = members.get(id)?.filter(({ story }) => story.inEpics) ?? [];
    return defined.length > 0 && defined.every(({ displaces }) => displaces);
  };
  // Of two epics with one number, the live one is that which the sprint file names, or whose stories it tracks.
  const written = versions.flatMap(
    (all) =>
      best(all, ({ id, title, file }) => [
        sharedWords(title, titles.get(id) ?? ""),
        members.get(id)?.filter(({ story }) => story.file === file && story.sprintKey !== undefined).length ?? 0,
      ]) ?? [],
  );
  const known = new Set(["", ...written.map(({ id }) => id)]);
  const otherEpics = [...members.keys()].filter((id) => !known.has(id)).map(unwritten);
  return {
    epics: written.map((epic) => (isDisplaced(epic) ? unwritten(epic.id) : epic)),
    ...(otherEpics.length > 0 && { otherEpics }),
  };
}
