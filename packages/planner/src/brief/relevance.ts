import type { PlanDocument, Section } from "@bmad/documents";

export interface Topic {
  text: string;
  requirements: readonly string[];
}

interface IndexedSection {
  section: Section;
  titleTerms: Set<string>;
  terms: Set<string>;
  cites: Set<string>;
}

const MAX_BY_WORDS = 5;
/** A section must score this share of the best one's score. */
const THRESHOLD = 0.5;
const HOUSE_RULES = /convention|standard|naming|stack|project structure|source tree|testing|test strategy/i;

const indexes = new WeakMap<PlanDocument, { sections: IndexedSection[]; rarity: Map<string, number> }>();

/**
 * The sections that bear on `topic`, most relevant first: those that cite its requirements, those that share its rarer
 * words, and then the house rules. A section that cites only other requirements is about something else.
 */
export function relevantSections(document: PlanDocument, topic: Topic): Section[] {
  const { sections, rarity } = indexOf(document);
  const wanted = [...termsOf(topic.text)];
  const scored = sections
    .map(({ section, titleTerms, terms, cites }) => {
      const shared = wanted.reduce(
        (sum, term) => sum + (rarity.get(term) ?? 0) * (titleTerms.has(term) ? 3 : Number(terms.has(term))),
        0,
      );
      const cited = topic.requirements.some((id) => cites.has(id));
      return { section, cited, elsewhere: !cited && cites.size > 0, score: shared / Math.sqrt(terms.size + 20) };
    })
    .sort((a, b) => b.score - a.score);

  const least = (scored[0]?.score ?? 0) * THRESHOLD;
  const uncited = scored.filter(({ cited, elsewhere }) => !cited && !elsewhere);
  const chosen = [
    ...scored.filter(({ cited }) => cited),
    ...uncited.filter(({ score }) => score > 0 && score >= least).slice(0, MAX_BY_WORDS),
    ...uncited.filter(({ section }) => HOUSE_RULES.test(section.title)),
  ];
  return [...new Set(chosen.map(({ section }) => section))];
}

function indexOf(document: PlanDocument): { sections: IndexedSection[]; rarity: Map<string, number> } {
  const known = indexes.get(document);
  if (known) return known;
  const sections = document.sections
    .filter(({ text }) => text.trim() !== "")
    .map((section) => {
      const end = section.bodyLine + section.text.split("\n").length;
      const inside = document.citations.filter(
        ({ file, line }) => file === section.file && line >= section.line && line < end - 1,
      );
      const terms = termsOf(`${section.title}\n${section.text}`);
      return { section, titleTerms: termsOf(section.title), terms, cites: new Set(inside.map(({ id }) => id)) };
    });
  const counts = new Map<string, number>();
  for (const { terms } of sections) for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  const index = {
    sections,
    rarity: new Map([...counts].map(([term, count]) => [term, Math.log(sections.length / count)])),
  };
  indexes.set(document, index);
  return index;
}

/** The first letters of each longer word, as a stem for any language; and pairs of characters where there are no spaces. */
function termsOf(text: string): Set<string> {
  const stems =
    text.toLowerCase().match(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}]{4,}/gu) ?? [];
  const pairs = text.matchAll(/(?=([\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]{2}))/gu);
  return new Set([
    ...stems.map((word) => word.replace(/s$/, "").slice(0, 6)),
    ...[...pairs].map(([, pair = ""]) => pair),
  ]);
}
