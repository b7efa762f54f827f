import type { PlanDocument, Section } from "@bmad/documents";

export interface Topic {
  text: string;
  requirements: readonly string[];
}

export interface RankedSection {
  section: Section;
  /** Its title, after those of the sections that it stands under. */
  trail: string[];
  /** Lower comes first. */
  rank: number;
}

interface IndexedSection {
  section: Section;
  trail: string[];
  titleTerms: Set<string>;
  terms: Set<string>;
  cites: Set<string>;
}

export const RANK = { decision: 0, cited: 1, furtherDecision: 2, sameWords: 3, houseRule: 4, other: 5, elsewhere: 6 };

const MAX_BY_WORDS = 5;
/** A section must score this share of the best one's score. */
const THRESHOLD = 0.5;
/** In characters. Past this, decisions give way to the sections that cite the topic's requirements. */
const ROOM_FOR_DECISIONS = 12_000;
const DECISIONS =
  /d[eé]cis|\badrs?\b|[ck]onven[tcçz]|standard|principle|constraint|invariant|guideline|\brules?\b|naming|entscheidung|решени|соглашени|決定|决策|決策|規約|规范|约定|결정|규칙/i;
const HOUSE_RULES = /stack|project structure|source tree|testing|test strategy|error handling|security/i;

const indexes = new WeakMap<PlanDocument, { sections: IndexedSection[]; rarity: Map<string, number> }>();

/**
 * Every section that has text, in the order that a brief should take them: decisions and conventions, then what cites
 * the topic's requirements or shares its rarer words, then the rest. What cites only other requirements comes last.
 */
export function rankSections(document: PlanDocument, topic: Topic): RankedSection[] {
  const { sections, rarity } = indexOf(document);
  const wanted = [...termsOf(topic.text)];
  const scored = sections
    .map(({ section, trail, titleTerms, terms, cites }, position) => {
      const shared = wanted.reduce(
        (sum, term) => sum + (rarity.get(term) ?? 0) * (titleTerms.has(term) ? 3 : Number(terms.has(term))),
        0,
      );
      const cited = topic.requirements.some((id) => cites.has(id));
      const score = shared / Math.sqrt(terms.size + 20);
      return { section, trail, position, cited, elsewhere: !cited && cites.size > 0, score };
    })
    .sort((a, b) => Number(b.cited) - Number(a.cited) || b.score - a.score);

  const least = scored.reduce((best, { score }) => Math.max(best, score), 0) * THRESHOLD;
  const left = { room: ROOM_FOR_DECISIONS, byWords: MAX_BY_WORDS };
  const rankOf = ({ section, trail, cited, elsewhere, score }: (typeof scored)[number]): number => {
    const isDecision = DECISIONS.test(trail.join("\n"));
    if (isDecision && section.text.length <= left.room) {
      left.room -= section.text.length;
      return RANK.decision;
    }
    if (cited) return RANK.cited;
    if (isDecision) return RANK.furtherDecision;
    if (elsewhere) return RANK.elsewhere;
    if (score > 0 && score >= least && left.byWords-- > 0) return RANK.sameWords;
    return HOUSE_RULES.test(section.title) ? RANK.houseRule : RANK.other;
  };
  // The first decisions all fit, and one may lean on the one before it, so they keep their written order.
  return scored
    .map((each) => ({ ...each, rank: rankOf(each) }))
    .sort((a, b) => a.rank - b.rank || (a.rank === RANK.decision ? a.position - b.position : 0));
}

/** The document's own title is left out: "Architecture Decision Document" does not make all of it decisions. */
function withTrails({ sections }: PlanDocument): { section: Section; trail: string[] }[] {
  const [title, ...others] = sections.filter(({ level }) => level === 1);
  let open: Section[] = [];
  return sections.map((section) => {
    open = [...open.filter(({ level, file }) => file === section.file && level < section.level), section];
    const named = open.filter((each) => each.title !== "" && (each !== title || others.length > 0));
    return { section, trail: named.map((each) => each.title) };
  });
}

function indexOf(document: PlanDocument): { sections: IndexedSection[]; rarity: Map<string, number> } {
  const known = indexes.get(document);
  if (known) return known;
  const sections = withTrails(document)
    .filter(({ section }) => section.text.trim() !== "")
    .map(({ section, trail }) => {
      const end = section.bodyLine + section.text.split("\n").length;
      const inside = document.citations.filter(
        ({ file, line }) => file === section.file && line >= section.line && line < end - 1,
      );
      const terms = termsOf(`${section.title}\n${section.text}`);
      return { section, trail, titleTerms: termsOf(section.title), terms, cites: new Set(inside.map(({ id }) => id)) };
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
