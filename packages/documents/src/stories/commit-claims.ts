// To hold a story that nobody built does more harm than to miss a commit, so a subject in doubt claims nothing.
import type { Story } from "../model.js";
import { mismatchTest, repeatsTitle } from "../sprint/key-fit.js";
import { groupBy } from "../text/collections.js";
import { epicWords, storyWords } from "../text/vocabulary.js";
import { normalizeStoryId, storyIdPattern } from "./story-ids.js";

/** A commit whose subject says that it builds a story. */
export interface CommitClaim<Commit> {
  story: Story;
  commit: Commit;
  /** The subject has the story's title too, so it is not about another story with that number. */
  hasTitle: boolean;
  /** It has a word such as "implement" or "complete". */
  saysBuilt: boolean;
}

/** The ids that a subject names in one place, with the words around them. */
interface Mention {
  ids: string;
  /** The word "story" is before them. */
  isAnnounced: boolean;
  before: string;
  after: string;
}

const longestSubject = 300;
const range = " ?(?:[-–—~→…]|->|\\.{2,3}|to|through|thru) ?";
const separator = `(?:${range}| ?(?:,? and|[,、&+/]) ?)`;
const mentioned = new RegExp(
  `(?<![a-z\\d.])(?:(${storyWords})[ #:(/]{0,2})?((?:${storyIdPattern}|\\d{1,5}\\b)(?:${separator}${storyIdPattern})*)(?!\\.\\d)`,
  "gi",
);
const listed = new RegExp(`(${range})?(${storyIdPattern}|\\d{1,5})`, "gi");
const spelledOut = /\bepic\W?(\d{1,5})\W{0,3}story\W?(\d{1,5})\b(?![.-]\d)/gi;

const buildsNothing = /^\W*(?:docs?|tests?|style|wip|revert)\b|\/revert-/i;
/** Unless the story's title has the word. */
const preparation = /\b(?:prepar|groundwork|placeholder|stub|renumber|upgrad|bump)/gi;
const built = "(?:implement|complet|finish|done\\b|完成|实现)";
const builtAnywhere = new RegExp(built, "i");
const builtBeside = new RegExp(`${built}\\w* ?\\|| ?\\| ?(?:is |has been )?${built}`, "i");
/** As in `feat(2.1): …`, `feat: 2.1 …`, `feat: … [2.1]` and a merged branch's name, where a version is seldom meant. */
const featureLead = /^feat(?:\([^)]*|(?:\([^)]*\))?!?: (?:.*[[(])?)$|^Merge .*\/feat(?:ure)?\/$/i;
const aheadBefore =
  /(?:\b(?:creat|cr[eéi][ae]r|draft|writ|plan|prep|start|defer|postpon|skip|(?:un)?block)\w*|\b(?:begin|next|before|until|into|see|not?|todo)\b|创建|作成)(?: \w+)?[ :/]*$|\b(?:add|mark|move|split|follow-up)\w* $/i;
const aside = /\b(?:for|to|in|by|with|pour|para|für)(?: \w+)? $/i;
const aheadAfter =
  /^\W*(?:is |now |as )?(?:ready\W(?:for|to)\Wdev|created|drafted|(?:ready|planned|next|wip|blocked|deferred|context|spec|file|artifact|prep\w*|atdd|todo)\s*(?:$|[^\w\s]))/i;
const givenTitle = /^(?::| [-–—]) (.*)/;
const namesAnotherStory = mismatchTest([], []);

const epicList = `(?:${epicWords}) ?(\\d{1,3}(?:${separator}(?:epic ?)?\\d{1,3})*)(?!\\.?\\d|[a-z])`;
/** As in "Complete epic 2", "Epics 1-3 backend done" and "feat: epic 2". A scope, as in `feat(epic-2)`, is less. */
const wholeEpics = [
  `${built}\\w*(?: out)? ?${epicList}`,
  `${epicList} ?(?:\\w+ |has been )?${built}`,
  `^feat[^:]*: ${epicList}(?:$|:| [-–—] )`,
].map((pattern) => new RegExp(pattern, "i"));
const lessThanAnEpic = new RegExp(
  `(?<![a-z])(?:${storyWords})(?![a-z])|\\d\\.\\d|readiness|plan|context|spec|retro|review|test|summary|prep|part|phase|setup|foundation|scaffold`,
  "i",
);

/** The claims to the stories that `isAsked`, in the order of `commits`. */
export function findCommitClaims<Commit extends { subject: string }>(
  stories: readonly Story[],
  commits: readonly Commit[],
  isAsked: (story: Story) => boolean,
): CommitClaim<Commit>[] {
  const positions = new Map(stories.map(({ id }, position) => [id, position]));
  // A team that keeps an epic's statuses may have left a story out on purpose.
  const untracked = [...groupBy(stories, ({ epic }) => epic)].filter(([, own]) =>
    own.every(({ status }) => status === "backlog"),
  );
  return commits.flatMap((commit) => {
    const subject = commit.subject.slice(0, longestSubject);
    if (buildsNothing.test(subject)) return [];
    const byEpic = untracked.length === 0 ? [] : epicsIn(subject);
    const ofEpics = untracked.flatMap(([epic, own]) => (byEpic.includes(Number(epic)) ? own.filter(isAsked) : []));
    if (ofEpics.length > 0) return ofEpics.map((story) => ({ story, commit, hasTitle: false, saysBuilt: false }));
    return mentionsIn(subject).flatMap((mention) =>
      storiesIn(mention.ids, stories, positions)
        .filter(isAsked)
        .flatMap((story) => {
          const claim = claimIn(mention, story);
          return claim ? { story, commit, ...claim } : [];
        }),
    );
  });
}

/** The epics that a subject says are built whole. */
function epicsIn(subject: string): number[] {
  const list = wholeEpics.map((pattern) => pattern.exec(subject)?.[1]).find(Boolean);
  if (!list || lessThanAnEpic.test(subject)) return [];
  const numbers = list.match(/\d+/g)?.map(Number) ?? [];
  const [first = 0, last = 0] = numbers;
  const isRange = numbers.length === 2 && new RegExp(range, "i").test(list);
  return isRange ? Array.from({ length: last - first + 1 }, (_, step) => first + step) : numbers;
}

function mentionsIn(written: string): Mention[] {
  const subject = written.replace(spelledOut, "story $1.$2").replace(/[-_]?\b(stor(?:y|ies))[-_]/gi, " $1 ");
  return [...subject.matchAll(mentioned)]
    .filter(([, word, ids = ""]) => word || !/^\d+$/.test(ids))
    .map(({ 0: whole, 1: word, 2: ids = "", index }) => ({
      ids,
      isAnnounced: word !== undefined,
      before: subject.slice(0, index),
      after: subject.slice(index + whole.length),
    }));
}

function storiesIn(ids: string, stories: readonly Story[], positions: ReadonlyMap<string, number>): Story[] {
  let previous: number | undefined;
  return [...ids.matchAll(listed)].flatMap(([, isRange, id]) => {
    const position = positions.get(normalizeStoryId(`story ${id}`) ?? "");
    const first = isRange && previous !== undefined ? previous + 1 : position;
    previous = position;
    return position === undefined ? [] : stories.slice(first, position + 1);
  });
}

function claimIn(
  { isAnnounced, before, after }: Mention,
  story: Story,
): Pick<CommitClaim<unknown>, "hasTitle" | "saysBuilt"> | undefined {
  const rest = `${before} ${after}`;
  const prepares = rest.match(preparation)?.some((word) => !story.title.toLowerCase().includes(word.toLowerCase()));
  if (prepares || aheadBefore.test(before) || aheadAfter.test(after)) return undefined;
  const title = givenTitle.exec(after)?.[1];
  if (namesAnotherStory({ id: story.id, key: story.id, title }, story)) return undefined;
  const hasTitle = repeatsTitle(rest, story.title);
  // After another story's id, the verb is that story's.
  const isFirst = !/\d[.-]\d/.test(before);
  const saysBuilt = builtBeside.test(`${before}|${after}`) || (isAnnounced && isFirst && builtAnywhere.test(before));
  const isNamed = isAnnounced ? !aside.test(before) : featureLead.test(before);
  return hasTitle || saysBuilt || isNamed ? { hasTitle, saysBuilt } : undefined;
}
