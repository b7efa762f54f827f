import type { Tag } from "../epics/marks.js";
import { epicIdOfKey, epicOf, normalizeStoryId, trackPrefixOfKey, trackPrefixOfStory } from "../stories/story-ids.js";
import { splitLines } from "../text/split-lines.js";
import { declaresNeed } from "../text/vocabulary.js";

const rule = /^[-=─━═*#]{2,}|(?<![-=─━═*#])[-=─━═*#]{2,}$/g;
/** Up to the end of its title, which is no verdict even if it is "Growth Features". */
const epicName = /^(?:\w{1,8} )?epic \S+ ?[:–—-].*?(?= - |[([–—]|$)/i;
const tagBeforeTitle = /^(epic \S+) (\([^()]*\)):(.*)/i;
const namesStory = /(?<![\w.-])\d{1,3}[-.]\d{1,3}\b/;
const version = /\(v\d[\d.]*\)/gi;
/** As in "(refunds: post-MVP)" and "Out of scope: refunds". */
const aboutAPart = /\([^():]*:[^()]*\)|^(?:out of scope|deferred|later|future|post-mvp): \D.*|deferred work/gi;
const longestTag = 120;
const verdictLength = 30;

/**
 * What a sprint file's comments say of each key, by the key's line: in the comment after it, in those from its epic's
 * name to its epic's key, and in the last banner, such as `# === Post-MVP ===`.
 */
export function commentTags(text: string): Map<number, Tag[]> {
  const tags = new Map<number, Tag[]>();
  const ofEpics = new Map<string, Tag[]>();
  let banner: Tag[] = [];
  // A banner over an epic's key may head several epics. One among an epic's stories ends with that epic.
  let bannerHeads: "epics" | "stories" | undefined;
  let above: Tag[] | undefined;
  for (const [index, written] of splitLines(text).entries()) {
    const [, key, comment = ""] = /^\s*([^\s#:]+)?[^#]*(?:#(.*))?/.exec(written.slice(0, 1000)) ?? [];
    const words = comment.trim().replace(rule, "").trim();
    const named = words.replace(tagBeforeTitle, "$1:$3 $2");
    const ofMany = namesStory.test(words) ? [] : tagOf(named.replace(epicName, "").trim(), index + 1);
    if (key === undefined) {
      if (epicName.test(named)) above = ofMany;
      else if (words !== comment.trim()) [banner, bannerHeads] = [ofMany, undefined];
      else above?.push(...ofMany);
      continue;
    }
    const epic = epicIdOfKey(key) ?? trackPrefixOfKey(key);
    bannerHeads ??= epic ? "epics" : "stories";
    if (/^development.?status/i.test(key) || (epic && bannerHeads === "stories")) banner = [];
    if (epic) ofEpics.set(epic, [...(above?.slice(0, 4) ?? []), ...ofMany]);
    else {
      const ofEpic = ofEpics.get(trackPrefixOfStory(key)) ?? ofEpics.get(epicOf(normalizeStoryId(key) ?? "")) ?? [];
      tags.set(index + 1, [...tagOf(words.replace(version, ""), index + 1), ...ofEpic, ...banner]);
    }
    above = undefined;
  }
  return tags;
}

/** A comment may grow into a diary, and then only its first words are the verdict. */
function tagOf(comment: string, line: number): Tag[] {
  const words = comment.replace(aboutAPart, "").trim();
  if (!words || declaresNeed.test(words)) return [];
  return [{ value: words.length > longestTag ? words.slice(0, verdictLength) : words, line }];
}
