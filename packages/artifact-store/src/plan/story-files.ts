import { posix } from "node:path";
import { isInside } from "@bmad/core";
import { normalizeStoryId } from "@bmad/documents";
import { isArchived, isMarkdown, isVendored, stemOf } from "./names.js";

const STORY_FOLDER = /(?:^|\/)(?:(?:user-)?stories|implementation(?:-artifacts)?|sprint-artifacts|epics)\//i;
const OTHER_FOLDER =
  /(?:^|\/)(?:(?:code-)?reviews?|retros?|retrospectives|tests?|testing|reports|decisions|specs\/[^/]+\/stories)\//i;
const ABOUT_A_STORY =
  /^(?:(?:code-)?review|validation|atdd|test|qa|adr|retro|tech-spec|sprint|trace|nfr|gate)-|^\D{0,8}\d+-\d+[a-z]?-(?:(?:code-|qa-)?review|test-design|validation-report|completion-summary|retrospective)(?:-[\d-]+)?$/;

/** The files that may be stories. The parser has the last word, since it sees their headings. */
export function findStoryFiles(files: string[], homes: (string | undefined)[]): string[] {
  return files.filter((file) => {
    const home = homes.find((folder) => folder !== "." && isInside(file, folder));
    const below = home ? file.slice(home.length + 1) : file;
    if (!isMarkdown(file) || isArchived(below) || isVendored(below) || OTHER_FOLDER.test(below)) return false;
    const name = nameOf(file);
    if (ABOUT_A_STORY.test(name) || /^\d+-0-epic$/.test(name)) return false;
    if (!home && !STORY_FOLDER.test(file)) return /^story-|-story$/.test(name) && normalizeStoryId(name) !== undefined;
    const hasId = (normalizeStoryId(name) ?? normalizeStoryId(`story ${name}`)) !== undefined;
    return hasId || (/(?:^|\/)stories\//i.test(file) && !/^(?:index|readme|epics?\b)/.test(stemOf(file)));
  });
}

/** The archived files that are named as stories are. */
export function findArchivedStoryFiles(files: string[]): string[] {
  return files.filter((file) => {
    const name = nameOf(file);
    return isMarkdown(file) && isArchived(file) && !ABOUT_A_STORY.test(name) && normalizeStoryId(name) !== undefined;
  });
}

function nameOf(file: string): string {
  return posix.basename(file, ".md").toLowerCase().replace(/[._ ]/g, "-");
}
