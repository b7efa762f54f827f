import { posix } from "node:path";
import { type Diagnostic, isInside, listSome } from "@bmad/core";
import { isUnfinished, type Plan, parsePlan, type SourceText, storiesMissingFrom } from "@bmad/documents";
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

/** Each spec is a plan of its own, so the user is told of the others that have stories left to build. */
export async function findOpenSpecs(chosen: SourceText, { reader, survey }: Search): Promise<Diagnostic[]> {
  const lists = survey.files.filter(
    (path) => /(?:^|\/)specs\/[^/]+\/stories\.yaml$/.test(path) && path !== chosen.path && !isArchived(path),
  );
  const aside = reader.fork();
  const describe = async (file: string): Promise<Diagnostic[]> => {
    const folder = posix.dirname(file);
    const paths = survey.files.filter((path) => isInside(path, `${folder}/stories`) && isMarkdown(path));
    const stories = await Promise.all(paths.map((path) => aside.read(path)));
    const open = parsePlan({ documents: {}, storyList: await aside.read(file), stories }).stories.filter(isUnfinished);
    const message = `This spec is not read, and has stories left to build: ${listSome(open.map(({ id }) => id))}.`;
    const hint = `To build them, set artifacts.spec in swarm.yaml to ${folder}/SPEC.md.`;
    return open.length > 0 ? [{ code: "unread-stories", severity: "warning", message, file, line: 1, hint }] : [];
  };
  return (await Promise.all(lists.map(describe))).flat();
}

function mayHoldStories(path: string): boolean {
  const isNamed = (["epics", "prd"] as const).some((kind) => nameRankOf(kind, path) !== undefined);
  const isShard = stemOf(posix.dirname(path)) === "epics";
  return isMarkdown(path) && !isArchived(path) && (isNamed || isShard || isEpicFile(path) || isStoryList(path));
}
