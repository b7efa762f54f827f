import { posix } from "node:path";
import { type Diagnostic, listSome } from "@bmad/core";
import { type Plan, storiesMissingFrom } from "@bmad/documents";
import { nameRankOf } from "./candidates.js";
import type { Search } from "./choose.js";
import { isArchived, isEpicFile, isMarkdown, isStoryList, stemOf } from "./names.js";

/** Only one plan is read, so the user is told of each other file that has stories of its own. */
export async function findUnreadStories(plan: Plan, { reader, folders }: Search): Promise<Diagnostic[]> {
  const { prd, epics } = plan.documents;
  const read = new Set([
    ...(prd?.files ?? []),
    ...(epics?.files ?? []),
    ...plan.stories.map(({ storyFile }) => storyFile?.path),
  ]);
  const paths = [...folders.values()].flat().filter((path) => !read.has(path) && mayHoldStories(path));
  // A file that is not the plan's must not stop a run by being unreadable.
  const aside = reader.fork();
  const sources = await Promise.all(paths.map((path) => aside.read(path)));
  return sources.flatMap((source) => {
    const missing = storiesMissingFrom(plan, [source]);
    const ids = listSome(missing.map(({ id }) => id));
    const message = `This file is not read as part of the epics, so the plan lacks what it says of these stories: ${ids}.`;
    const hint =
      "Move them into the epics, or set artifacts.epics in swarm.yaml. If they are old, move the file to an archive folder.";
    return missing
      .slice(0, 1)
      .map(({ file, line }) => ({ code: "unread-stories", severity: "warning", message, file, line, hint }));
  });
}

function mayHoldStories(path: string): boolean {
  const isNamed = (["epics", "prd"] as const).some((kind) => nameRankOf(kind, path) !== undefined);
  const isShard = stemOf(posix.dirname(path)) === "epics";
  return isMarkdown(path) && !isArchived(path) && (isNamed || isShard || isEpicFile(path) || isStoryList(path));
}
