import { epicIdPattern, normalizeEpicId, normalizeStoryId, storyIdPattern } from "../stories/story-ids.js";
import { best, groupBy } from "../text/collections.js";
import type { Line } from "../text/line.js";
import type { Markdown } from "../text/markdown.js";
import { letters, ornaments } from "../text/plain.js";
import { epicWords, storyWords } from "../text/vocabulary.js";

export interface Title {
  id: string;
  title: string;
  /** `Story 1.2: Title`, as opposed to `Story 1.2 Review Items`. */
  separated: boolean;
}

/** How one plan names its epics and stories. */
export interface Grammar {
  /** Patterns. */
  words: { epic: string; story: string };
  /** The word for a story was learned from the headings, and may yet mean something else. */
  guessed: boolean;
  epicTitle(line: Line): Title | undefined;
  storyTitle(line: Line): Title | undefined;
}

const lead = `^${ornaments}(?:\\d{1,2}(?:\\.\\d{1,2}){0,2}\\.? ${ornaments})?`;
const afterId = /^[\]】]?(?:\s?[[(（][^\])）]{1,60}[\])）](?=\s?[:：–—-]))?\s*([:：|–—·]|-(?!\d)|\.(?=\s))?\s*/;
const numberedHeading = new RegExp(`^${ornaments}([${letters}][${letters} ]{0,30}?)?[ #-]{0,2}(\\d{1,5})(\\.\\d)?`);
const notAStory = /^(?:N?FR|RN?F|AC|task|step|phase|section|test|v|version)$/i;

/** Takes the words from the plan itself: whatever it calls "2.1" under whatever it calls "2". */
export function learnGrammar(files: Markdown[]): Grammar {
  const builtIn = grammarOf(epicWords, storyWords, false);
  const pairs = files.flatMap(({ lines }) => numberedPairs(lines));
  const hasStories = files.some(({ lines }) => lines.some((line) => line.level > 0 && builtIn.storyTitle(line)));
  const eligible = pairs.filter(({ child }) => !hasStories || builtIn.storyTitle(child));
  const [pair] =
    best(groupBy(eligible, ({ epic, story }) => `${epic}\n${story}`).values(), (all) => [all.length]) ?? [];
  if (!pair) return builtIn;
  const knowsEpic = builtIn.epicTitle(pair.parent) !== undefined;
  if (hasStories && knowsEpic) return builtIn;
  const epic = knowsEpic ? epicWords : `${epicWords}|${pair.epic}`;
  if (hasStories) return grammarOf(epic, storyWords, false);
  if (pair.story) return grammarOf(epic, `${storyWords}|${pair.story}`, true);
  return knowsEpic ? grammarOf(epic, storyWords, true, true) : builtIn;
}

function numberedPairs(lines: Line[]): { epic: string; story: string; parent: Line; child: Line }[] {
  const parents = new Map<string, { word: string; line: Line }>();
  return lines.flatMap((line) => {
    const [, word = "", number, minor] = (line.kind === "heading" && numberedHeading.exec(line.text)) || [];
    if (!number) return [];
    if (!minor && word && !/^(?:sprint|week|phase|step|part)$/i.test(word)) parents.set(number, { word, line });
    const parent = parents.get(number);
    if (!minor || !parent || parent.line.level >= line.level || parent.word === word || notAStory.test(word)) return [];
    return [{ epic: parent.word, story: word, parent: parent.line, child: line }];
  });
}

function grammarOf(epic: string, story: string, guessed: boolean, bareHeadings = false): Grammar {
  const epicStart = new RegExp(`${lead}(?:${epic})[ #_-]{0,2}(${epicIdPattern})`, "i");
  const storyStart = new RegExp(`${lead}(?:${story})[ #_-]{0,2}(${storyIdPattern}|\\d{1,5}(?![A-Za-z0-9]))`, "i");
  const bareStart = new RegExp(`^${ornaments}(${storyIdPattern})`, "i");
  return {
    words: { epic, story },
    guessed,
    epicTitle: ({ text }) => titleOf(epicStart.exec(text), normalizeEpicId),
    storyTitle: ({ text, kind }) =>
      titleOf(storyStart.exec(text) ?? (bareHeadings && kind === "heading" ? bareStart.exec(text) : null), (id) =>
        normalizeStoryId(`story ${id}`),
      ),
  };
}

function titleOf(match: RegExpExecArray | null, normalize: (id: string) => string | undefined): Title | undefined {
  const id = match && normalize(match[1] ?? "");
  if (!id) return undefined;
  const rest = match.input.slice(match[0].length);
  if (/^(?:\s?[,&+/→]\s?\S{0,8}\s?\d|[-–]\d|\.[x\d]|['’]s)/.test(rest)) return undefined;
  const [all = "", separator] = afterId.exec(rest) ?? [];
  return { id, title: rest.slice(all.length), separated: separator !== undefined };
}
