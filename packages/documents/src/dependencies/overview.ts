import type { Readers } from "../epics/coverage.js";
import type { Line } from "../text/line.js";
import { ornaments } from "../text/plain.js";
import { type Declaration, valueDeclaration } from "./declarations.js";
import type { Declarations } from "./dependencies.js";

/** What one line of an overview says of one or more epics, or of a story. */
export interface OverviewLine {
  of: keyof Declarations;
  ids: string[];
  declaration: Declaration;
}

const verb = /^(.{0,80}?)\b(?:(depends? (?:only )?on|requires?|needs?|builds? on|dépend de|depende de)|after):? (.+)/i;

/** Reads lines such as `Epic 3 (Fees) depends on Epics 1 and 2` and `Epics 3-5: in parallel, after Epic 2`. */
export function overviewReader(
  epics: string[],
  { grammar, references }: Readers,
): (file: string, line: Line) => OverviewLine | undefined {
  const epic = `(?:${grammar.words.epic})`;
  const number = "\\d{1,5}[a-z]?\\b";
  const several = new RegExp(
    `^${ornaments}(${epic} ${number}(?: ?(?:[-–,&]|,? ?and) ?(?:${epic} )?${number}){1,30})`,
    "i",
  );
  const startsWithEpic = new RegExp(`^${epic} ?\\d`, "i");

  function subjectOf(line: Line): (Omit<OverviewLine, "declaration"> & { rest: string }) | undefined {
    const story = line.kind === "heading" ? undefined : grammar.storyTitle(line);
    if (story) return story.separated ? undefined : { of: "stories", ids: [story.id], rest: story.title };
    const [all, list] = several.exec(line.text) ?? [];
    if (all === undefined || list === undefined) {
      const one = grammar.epicTitle(line);
      return one && { of: "epics", ids: [one.id], rest: one.title };
    }
    const ids = references(list).flatMap(({ id, through = id }) =>
      epics.includes(id) ? epics.slice(epics.indexOf(id), epics.indexOf(through) + 1) : [],
    );
    return { of: "epics", ids, rest: line.text.slice(all.length) };
  }

  return (file, line) => {
    const subject = line.kind === "row" ? undefined : subjectOf(line);
    const [, before = "", isPlain, written] = verb.exec(subject?.rest ?? "") ?? [];
    if (!subject || written === undefined || /\d|\b(?:not?|never)\b|n't/i.test(before)) return undefined;
    const isEverything = /^all\b\D*\b(?:epics|tracks|others|previous)\b\D*$/i.test(written);
    // "After" is also a word of titles and goals.
    if (!isPlain && !isEverything && !startsWithEpic.test(written)) return undefined;
    const value = isEverything ? "All previous epics" : written;
    const declaration = valueDeclaration({ file, line: line.line }, value, references);
    return { of: subject.of, ids: subject.ids, declaration };
  };
}
