import type { Story } from "../model.js";
import { repeatsTitle } from "../sprint/key-fit.js";
import { storyWords } from "../text/vocabulary.js";
import { normalizeStoryId, storyIdPattern } from "./story-ids.js";

/** A commit whose subject says that it builds a story. */
export interface CommitClaim<Commit> {
  story: Story;
  commit: Commit;
  /** The subject has the story's title too, so it is not about an earlier story with that number. */
  hasTitle: boolean;
}

const longestSubject = 300;
const range = " ?(?:[-–—~→…]|->|\\.{2,3}|to|through|thru) ?";
const separator = `(?:${range}| ?(?:,? and|[,、&+/]) ?)`;
const mention = new RegExp(
  `(?<![a-z\\d.])(?:(${storyWords})[ #:_/-]{0,2})?((?:${storyIdPattern}|\\d{1,5}\\b)(?:${separator}${storyIdPattern})*)(?!\\.\\d)`,
  "gi",
);
const listed = new RegExp(`(${range})?(${storyIdPattern}|\\d{1,5})`, "gi");
const spelledOut = /\bepic\W?(\d{1,5})\W{0,3}story\W?(\d{1,5})\b(?![.-]\d)/gi;

const undoes = /^\W*(?:\w+(?:\([^)]*\))?: )?(?:revert|undo|roll ?back)(?:s|ed)?\b/i;
const redoes = /^Reapply "|^Revert "Revert "/;
const buildsNothing = /^\W*(?:docs?|tests?|style|wip)\b/i;
/** As in `feat(2.1): …`, `feat: 2.1 …` and `feat: … [2.1]`, where a version is seldom meant. */
const featureLead = /^feat(?:\([^)]*|(?:\([^)]*\))?!?: (?:.*[[(])?)$/i;
const aheadBefore =
  /\b(?:creat\w+|draft\w*|writ\w+|plan\w*|prep\w*|start\w*|begin|next|before|ahead|until|into|(?:un)?block\w*|defer\w*|postpon\w+|skip\w*|see|not?|todo)(?: \w+)?[ :/]*$/i;
const forBefore = /\b(?:for|to|in|by|pour|para|für)(?: \w+)? $/i;
const aheadAfter =
  /^\W*(?:is |now )?(?:ready\W(?:for|to)\Wdev|(?:ready|created|drafted|planned|next|wip|blocked|deferred|context|spec|file|prep\w*|atdd|todo)\s*(?:$|[^\w\s]))/i;

/** The claims to the stories that `isAsked`, the newest first, as `commits` are. A revert withdraws those before it. */
export function findCommitClaims<Commit extends { subject: string }>(
  stories: readonly Story[],
  commits: readonly Commit[],
  isAsked: (story: Story) => boolean,
): CommitClaim<Commit>[] {
  const positions = new Map(stories.map(({ id }, position) => [id, position]));
  const claims: CommitClaim<Commit>[] = [];
  const reverted = new Set<string>();
  for (const commit of commits) {
    const subject = commit.subject.slice(0, longestSubject).replace(spelledOut, "story $1.$2");
    for (const { 0: whole, 1: word, 2: list = "", index } of subject.matchAll(mention)) {
      const [before, after] = [subject.slice(0, index), subject.slice(index + whole.length)];
      if (!word && /^\d+$/.test(list)) continue;
      for (const story of storiesIn(list, stories, positions).filter(isAsked)) {
        if (undoes.test(subject) && !redoes.test(subject)) reverted.add(story.id);
        if (reverted.has(story.id) || buildsNothing.test(subject)) continue;
        const hasTitle = repeatsTitle(`${before} ${after}`, story.title);
        const isNamed = word ? !forBefore.test(before) : featureLead.test(before);
        const isAhead = aheadBefore.test(before) || aheadAfter.test(after);
        if ((hasTitle || isNamed) && !isAhead) claims.push({ story, commit, hasTitle });
      }
    }
  }
  return claims;
}

function storiesIn(list: string, stories: readonly Story[], positions: ReadonlyMap<string, number>): Story[] {
  let previous: number | undefined;
  return [...list.matchAll(listed)].flatMap(([, isRange, id]) => {
    const position = positions.get(normalizeStoryId(`story ${id}`) ?? "");
    const first = isRange && previous !== undefined ? previous + 1 : position;
    previous = position;
    return position === undefined ? [] : stories.slice(first, position + 1);
  });
}
