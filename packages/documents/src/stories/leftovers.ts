import type { Diagnostic } from "@bmad/core";
import type { Story } from "../model.js";
import { distinct, groupBy } from "../text/collections.js";
import type { MergedStory } from "./merged-story.js";

/**
 * A later plan may reuse an epic's number, and have fewer stories. The earlier epic's last ones then keep their ids,
 * and would pass for work to do.
 */
export function dropLeftovers(merged: MergedStory[]): MergedStory[] {
  const tracked = groupBy(
    merged.map(({ story }) => story).filter(({ sprintKey }) => sprintKey !== undefined),
    ({ epic }) => epic,
  );
  const replaced = new Map([...tracked].map(([epic, stories]) => [epic, replacedFiles(stories)]));
  return merged.map((each) => {
    const { story } = each;
    const first = tracked.get(story.epic)?.[0];
    const isUntouched = story.sprintKey === undefined && story.storyFile === undefined && story.status === "backlog";
    if (!first || !isUntouched || !replaced.get(story.epic)?.includes(story.file)) return each;
    return { ...each, story: { ...story, status: "dropped" }, diagnostics: [...each.diagnostics, note(story, first)] };
  });
}

/** The files whose version of the epic each of these stories replaces. */
function replacedFiles(stories: Story[]): string[] {
  const files = distinct(stories[0]?.alsoDefinedAt.map(({ file }) => file) ?? []);
  return files.filter((file) => stories.every((story) => replaces(story, file)));
}

function replaces({ file, alsoDefinedAt }: Story, earlier: string): boolean {
  return file !== earlier && alsoDefinedAt.some((place) => place.file === earlier);
}

function note({ id, epic, file, line }: Story, successor: Story): Diagnostic {
  const message = `Story ${id} counts as dropped: the sprint file lacks it, and follows epic ${epic} of ${successor.file}.`;
  const hint = "Add it to the sprint file to have it built.";
  return { code: "story-superseded", severity: "info", message, file, line, hint };
}
