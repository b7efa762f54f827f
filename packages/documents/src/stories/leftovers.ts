import type { Diagnostic } from "@bmad/core";
import type { Story } from "../model.js";
import { groupBy } from "../text/collections.js";
import type { MergedStory } from "./stories.js";

/**
 * A later plan may reuse an epic's number, and have fewer stories. The earlier epic's last ones then keep their ids,
 * and would pass for work to do.
 */
export function dropLeftovers(merged: MergedStory[]): MergedStory[] {
  const tracked = groupBy(
    merged.map(({ story }) => story).filter(({ sprintKey }) => sprintKey !== undefined),
    ({ epic }) => epic,
  );
  return merged.map((each) => {
    const { story } = each;
    const [first, ...others] = tracked.get(story.epic) ?? [];
    const isUntouched = story.sprintKey === undefined && story.storyFile === undefined && story.status === "backlog";
    if (!first || !isUntouched || ![first, ...others].every((sibling) => replaces(sibling, story.file))) return each;
    return { ...each, story: { ...story, status: "dropped" }, diagnostics: [...each.diagnostics, note(story, first)] };
  });
}

function replaces({ file, alsoDefinedAt }: Story, earlier: string): boolean {
  return file !== earlier && alsoDefinedAt.some((place) => place.file === earlier);
}

function note({ id, epic, file, line }: Story, successor: Story): Diagnostic {
  const message = `Story ${id} counts as dropped: the sprint file lacks it, and follows epic ${epic} of ${successor.file}.`;
  const hint = "Add it to the sprint file to have it built.";
  return { code: "story-superseded", severity: "info", message, file, line, hint };
}
