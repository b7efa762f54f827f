import { posix } from "node:path";
import { normalizeStoryId } from "@bmad/documents";
import { isArchived, isInside, isMarkdown, isVendored, stemOf } from "./names.js";

const STORY_FOLDER = /(?:^|\/)(?:(?:user-)?stories|implementation(?:-artifacts)?|sprint-artifacts|epics)\//i;
const OTHER_FOLDER = /(?:^|\/)(?:(?:code-)?reviews?|retros?|retrospectives|tests?|decisions|specs\/[^/]+\/stories)\//i;
const ABOUT_A_STORY =
  /^(?:(?:code-)?review|validation|atdd|test|qa|adr|retro|tech-spec|sprint|trace|nfr|gate)-|validation-report|^\D{0,8}\d+-\d+[a-z]?-(?:(?:code|qa)-review|review|test-design|completion-summary|retrospective)(?:-[\d-]+)?$/;

/** The files that may be stories. The parser has the last word, since it sees their headings. */
export function findStoryFiles(files: string[], homes: (string | undefined)[]): string[] {
  return files.filter((file) => {
    if (!isMarkdown(file)) return false;
    const name = posix.basename(file);
    const home = homes.find((folder) => folder !== "." && isInside(file, folder));
    const below = home ? file.slice(home.length + 1) : file;
    if (
      isArchived(below) ||
      isVendored(below) ||
      OTHER_FOLDER.test(below) ||
      ABOUT_A_STORY.test(name.toLowerCase().replace(/\.md$/, "").replace(/[._ ]/g, "-"))
    )
      return false;
    const hasId = normalizeStoryId(name) !== undefined;
    if (/^story[-_ ]|[-.]story\.md$/i.test(name) && hasId) return true;
    if (!home && !STORY_FOLDER.test(file)) return false;
    return hasId || (/(?:^|\/)stories\//i.test(file) && !/^(?:index|readme|epics?\b)/.test(stemOf(file)));
  });
}
