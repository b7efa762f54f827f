import type { Tag } from "../epics/marks.js";
import { splitLines } from "../text/split-lines.js";

const rule = /^[-=─━═*#]{2,}|[-=─━═*#]{2,}$/g;
const namesEpic = /^(?:\w{1,8} )?epic \S+ ?[:–—-]/i;
const declaresNeed = /blocked(?: by:?|: depends on) (?:story |epic[ -])?\d/i;
const longestTag = 120;
const verdictLength = 30;

/**
 * What a sprint file's comments say of each key, by the key's line: in the comment after it, in those over its epic's
 * key, and in the last banner, such as `# === Post-MVP ===`.
 */
export function commentTags(text: string): Map<number, Tag[]> {
  const tags = new Map<number, Tag[]>();
  let banner: Tag[] = [];
  let ofEpic: Tag[] = [];
  let above: Tag[] = [];
  for (const [index, written] of splitLines(text).entries()) {
    const [, key, comment = ""] = /^\s*([^\s#]+)?[^#]*(?:#(.*))?/.exec(written.slice(0, 1000)) ?? [];
    const words = comment.trim().replace(rule, "").trim();
    const own = tagOf(words, index + 1);
    if (key === undefined) {
      if (words !== comment.trim() && !namesEpic.test(words)) banner = own;
      else above.push(...own);
      continue;
    }
    if (/^development.?status/i.test(key)) banner = [];
    else if (/^\D*epic(?!.*retro)/i.test(key)) ofEpic = [...above.slice(0, 4), ...own];
    else tags.set(index + 1, [...own, ...ofEpic, ...banner]);
    above = [];
  }
  return tags;
}

/** A comment may grow into a diary, and then only its first words are the verdict. */
function tagOf(words: string, line: number): Tag[] {
  if (!words || declaresNeed.test(words)) return [];
  return [{ value: words.length > longestTag ? words.slice(0, verdictLength) : words, line }];
}
