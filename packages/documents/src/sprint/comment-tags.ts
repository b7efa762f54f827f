import type { Tag } from "../epics/marks.js";
import { splitLines } from "../text/split-lines.js";

const rule = /^[-=─━═*#]{2,}|[-=─━═*#]{2,}$/g;
const namesEpic = /^(?:\w{1,8} )?epic \S+ ?[:–—-]/i;
const declaresNeed = /blocked by:? (?:story |epic[ -])?\d/i;
const longestTag = 120;

/**
 * What a sprint file's comments say of each key, by the key's line: in the comment after it, in those over its epic's
 * key, and in the last banner, such as `# === Post-MVP ===`.
 */
export function commentTags(text: string): Map<number, Tag[]> {
  const tags = new Map<number, Tag[]>();
  let [banner, ofEpic, block]: [Tag[], Tag[], Tag[]] = [[], [], []];
  for (const [index, written] of splitLines(text).entries()) {
    const [, key, comment = ""] = /^\s*([^\s#]+)?[^#]*(?:#\s*(.*))?/.exec(written.slice(0, 1000)) ?? [];
    const tag = { value: comment.replace(rule, "").trim(), line: index + 1 };
    if (key === undefined) {
      if (tag.value !== comment.trim() && !namesEpic.test(tag.value)) banner = [tag];
      else if (comment) block.push(tag);
    } else if (/^development.?status/i.test(key)) [banner, block] = [[], []];
    else if (/epic/i.test(key) && !/retro/i.test(key) && !/^\d/.test(key))
      [ofEpic, block] = [[...block.slice(0, 4), tag], []];
    else {
      tags.set(
        tag.line,
        [tag, ...ofEpic, ...banner].filter(
          ({ value }) => value && value.length <= longestTag && !declaresNeed.test(value),
        ),
      );
      block = [];
    }
  }
  return tags;
}
