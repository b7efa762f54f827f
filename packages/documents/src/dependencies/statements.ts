import type { Readers } from "../epics/coverage.js";
import type { Place } from "../model.js";
import { storyIdPattern } from "../stories/story-ids.js";
import type { Line } from "../text/line.js";
import { compareNaturally, ornaments, plain } from "../text/plain.js";
import { dependencyLabel, startsPutOff } from "../text/vocabulary.js";
import { type Declaration, emptyDeclaration, valueDeclaration } from "./declarations.js";
import type { Reference } from "./references.js";

/** What a sentence or a chain of arrows says of the place of some epics or stories in the order. */
export interface Statement {
  /** Empty if it speaks of the epic or the story that it stands under. */
  subjects: Reference[];
  declaration: Declaration;
}

const verbs = [
  "(?<without>do(?:es)? ?n[o']t (?:depend on|require|need)|independent(?:ly)? (?:of|from)|no dependenc(?:y|ies) on)",
  "depends? (?:only )?(?:up)?on|requires?|needs?|builds? (?:up)?on|blocked by|dépend(?:ent)? de|depende[mn]? de",
  "(?:is|are|was|were|ha(?:s|ve) been) (?<deferred>deferred|postponed|descoped|post-mvp|out of scope)",
  "(?<after>after|once)",
  "(?<blocks>(?:must|should)(?: \\w+){1,3} before|blocks)",
  "(?<parallel>parall?[eè]l\\w*|concurrent(?:ly)?|alongside)(?: (?:with|to|avec|co[mn]))?",
];
const verb = new RegExp(`\\b(?:${verbs.join("|")})\\b:?`, "gi");
const decoration = new RegExp(`^${ornaments}`);
const aside = /[([][^()[\]]*(?:[)\]]|$)/g;
const orderLabel = /order|sequenc|flow|depend|chain|phase|sprint|track/i;
const denial = /\b(?:not?|never|cannot|if|unless)\b|n't/i;
/** All that may stand before a verb whose subject is the epic or the story itself. */
const itself =
  /(?:^|[,(—–] ?| - |^note: )(?:(?:this|epic|story|it|is|can|may|be|run|runs|built|done|developed|implemented|proceed|in|en|em) )*$/i;
const needsAtOnce = /^\S+ \S+ (?:depends on|requires|needs) /i;
const arrow = / ?[-─]{0,8}(?:→|⇒|➜|->|=>) */;
const arrowBetweenStories = new RegExp(`(?<![\\d.])(\\d+\\.\\d+)${arrow.source}(?=(?:story )?(\\d+\\.\\d+))`, "gi");
const longestLine = 2000;
const longestLead = 160;

/**
 * Reads `Epic 3 (Fees) depends on Epics 1 and 2`, `Stories 2.2 and 2.3 can run in parallel` and
 * `Epic 1 → Epics 2/3 → Epic 4`. A tree is not read: its branches are often meant to be built in turn.
 */
export function statementReader({ grammar, references }: Readers): (file: string, line: Line) => Statement[] {
  const named = `(?:${grammar.words.epic}|${grammar.words.story})[ #-]{0,2}[A-Z]?\\d|${storyIdPattern}`;
  const startsWithId = new RegExp(`^${ornaments}(?:${named})`, "i");
  const startsWithEpic = new RegExp(`^(?:${grammar.words.epic}) ?\\d`, "i");

  /** The list that a text starts with. "Epic 4: Fees" and "Epic 4 (Fees)" are both Epic 4 alone. */
  function listAt(text: string): Reference[] {
    const start = text.replace(decoration, "").replace(aside, " ");
    if (!startsWithId.test(start)) return [];
    const found = references(/^\d|^[A-Z]+-?\d/.test(start) ? `Story ${start}` : start);
    return found.every(({ listed }) => listed) ? found.map((each) => ({ ...each, partly: false })) : [];
  }

  function readSentence(sentence: string, at: Place): Statement[] {
    const matches = [...sentence.matchAll(verb)];
    if (matches.length === 0) return [];
    const lead = sentence.slice(0, matches[0]?.index);
    const subjects = listAt(lead);
    if (denial.test(lead) || (subjects.length > 0 ? lead.length > longestLead : !itself.test(lead))) return [];
    // A second verb has the same subject only in "in parallel after Epic 2".
    return matches.slice(0, matches[0]?.groups?.parallel ? 2 : 1).flatMap(({ 0: words, index, groups = {} }) => {
      const rest = sentence.slice(index + words.length).trim();
      if (groups.deferred) {
        const isWhole = subjects.length > 0 ? isBare(lead) : /\bthis (?:story|epic) $/i.test(lead);
        return isWhole ? deferring(subjects, groups.deferred, at) : [];
      }
      if (groups.parallel || groups.without) {
        if (/\b(?:if|unless|except)\b/.test(rest)) return [];
        const others = listAt(rest.split(verb)[0] ?? "");
        const isMutual = others.length === 0 && (groups.parallel || rest.startsWith("each other"));
        return others.length > 0 || subjects.length > 0 ? beside(subjects, isMutual ? subjects : others) : [];
      }
      const isEverything = /^all\b\D*\b(?:epics|tracks|others|previous)\b\D*$/i.test(rest);
      const isDirect = isEverything || startsWithId.test(rest);
      // "After" is also a word of titles and goals, and an epic builds on more than it cares to name.
      const isOrder = subjects[0]?.kind === "epic" || /\b(?:can|must|should)\b/.test(lead);
      const isAboutOne = subjects.length === 1 && subjects[0]?.through === undefined;
      if (groups.after ? !(isDirect && isOrder) : !(isDirect || isAboutOne)) return [];
      if (subjects.length === 0 && /^build/i.test(words)) return [];
      const said = valueDeclaration(at, isEverything ? "All previous epics" : rest, references);
      if (said.needs.length === 0 && !said.independent) return [];
      const blocks = said.needs.map((each) => ({ ...each, mustPrecede: true }));
      return { subjects, declaration: groups.blocks ? { ...emptyDeclaration(), blocks } : said };
    });
  }

  /** Each step needs the one before. A line with anything else between its arrows is about something else. */
  function readChain(sentence: string, at: Place, line: string): Statement[] {
    // A step may be a group in brackets. Any other brackets hold a title.
    const texts = sentence.split(arrow).map((step) =>
      step
        .replace(/^[([](.*)[)\]]\W*$/, "$1")
        .replace(aside, "")
        .replace(/\|+/g, ","),
    );
    const word = startsWithEpic.test(texts[0] ?? "") ? "Epic " : "";
    const steps = texts.map((text) => listAt(text.replace(/^(?=\d+(?![.\d-]))/, word)));
    if (steps.some((step) => step.length === 0) || !texts.every(isBare)) return [];
    if (steps.length === 2 && pointsAtNeeds(line.slice(0, longestLine))) steps.reverse();
    return steps.slice(1).map((subjects, index) => ({
      subjects,
      declaration: {
        ...emptyDeclaration(),
        needs: steps[index]?.map((each) => ({ ...each, at, ifKnown: true })) ?? [],
      },
    }));
  }

  function readLine(text: string, at: Place): Statement[] {
    const sentences = text
      .slice(0, longestLine)
      .replace(/\bE(\d{1,3})\b(?![-.]S?\d)/g, "Epic $1")
      .split(/(?<=[.;!])\s+(?![^()]*\))/);
    return sentences.flatMap((sentence) => {
      const [, label = "", value = ""] = /^(\D{1,40}|(?:phase|sprint|track) [\d.]{1,5}): (.*)/i.exec(sentence) ?? [];
      const labelled = label ? listAt(value) : [];
      if (labelled.length > 0 && startsPutOff(label) && isBare(value)) return deferring(labelled, label, at);
      if (/critical path|optional|soft|future/i.test(label)) return [];
      const steps = orderLabel.test(label) ? value : sentence;
      const chain = arrow.test(steps) ? readChain(steps.replace(/(?<=\d): [^→⇒➜>]*$/, ""), at, text) : [];
      if (chain.length > 0) return chain;
      // Under "Dependencies:", the ids are what is needed, and so not the subject, unless a verb follows at once.
      const isSubject = dependencyLabel.test(label) ? needsAtOnce.test(value) : label.search(verb) < 0;
      const body = startsWithId.test(value) && isSubject ? value : sentence;
      return readSentence(body.replace(/^((?:after|once) [^,]{1,60}), (.*?)\.?$/i, "$2 $1"), at);
    });
  }

  return (file, { kind, line, raw, text }) => {
    const mayMatter = kind !== "row" && /\d|this (?:story|epic)/i.test(text);
    if (kind !== "code") return mayMatter ? readLine(text, { file, line }) : [];
    return raw
      .split("\n", 200)
      .flatMap((row, index) => readLine(plain(row.slice(0, longestLine)), { file, line: line + index + 1 }));
  };
}

/** Where several arrows all point at an earlier story, as in `1.2 → 1.1; 1.3 → 1.2`, they mean "needs" and not "then". */
function pointsAtNeeds(text: string): boolean {
  if (/^[^:]{0,40}(?:order|sequenc)[^:]{0,20}:/i.test(text)) return false;
  const pairs = [...text.matchAll(arrowBetweenStories)];
  return pairs.length > 1 && pairs.every(([, from = "", to = ""]) => compareNaturally(from, to) > 0);
}

function beside(subjects: Reference[], others: Reference[]): Statement {
  return { subjects, declaration: { ...emptyDeclaration(), alongside: others } };
}

function deferring(subjects: Reference[], value: string, at: Place): Statement {
  return { subjects, declaration: { ...emptyDeclaration(), deferral: { ...at, value } } };
}

/** Nothing but a title in brackets follows its last id. */
function isBare(text: string): boolean {
  return /\d[a-z]?\W*$/i.test(text.replace(aside, ""));
}
