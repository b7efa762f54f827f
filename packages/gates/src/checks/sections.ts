import type { Diagnostic } from "@bmad/core";
import type { DocumentKind, PlanDocument, Section } from "@bmad/documents";
import { hasContent } from "../content.js";
import { documentTitles, finding, topOf } from "../finding.js";

interface RequiredSection {
  name: string;
  /** A heading that certainly is this section. */
  exactly: RegExp;
  /** A heading that may do its job. */
  roughly: RegExp;
}

const REQUIRED: Partial<Record<DocumentKind, RequiredSection[]>> = {
  brief: [
    { name: "the problem", exactly: /^(the )?problem( statement)?$/, roughly: /problem|summary|vision|overview|why/ },
    { name: "its users", exactly: /^(target )?(users|audience)$/, roughly: /user|audience|customer|persona|who/ },
  ],
  prd: [
    {
      name: "its goals",
      exactly: /^(goals|success (criteria|metrics))$/,
      roughly: /goal|success|objective|purpose|summary|vision|overview|problem/,
    },
    { name: "its scope", exactly: /^(product )?scope$/, roughly: /scop|non.?goals|mvp|epic/ },
    {
      name: "non-functional requirements",
      exactly: /^non.?functional( requirements)?$/,
      roughly: /non.?functional|nfr|quality|constraint|performance/,
    },
  ],
  architecture: [
    {
      name: "its decisions",
      exactly: /^((core|key) )?(architectur(e|al) )?decisions$|^tech(nology)? stack$/,
      roughly: /decision|\badr?\b|stack|technolog|invariant/,
    },
    {
      name: "its components",
      exactly: /^components$|^project structure$/,
      roughly: /component|structur|module|layer|source tree|boundar|service/,
    },
  ],
};

// Below this, a document is a note and nobody expects every section of it.
const FEWEST_HEADINGS = 4;

export function checkSections(document: PlanDocument): Diagnostic[] {
  const headed = document.sections.filter(({ level }) => level > 0);
  // The project's context has sections that start empty, for agents to fill in as they work.
  if (document.kind === "context") return [];
  return [...missingSections(document, headed), ...emptySections(headed, REQUIRED[document.kind] ?? [])];
}

function missingSections(document: PlanDocument, headed: readonly Section[]): Diagnostic[] {
  const { kind, sections } = document;
  const titles = headed.map(plainTitle);
  const missing = (REQUIRED[kind] ?? []).filter(({ roughly }) => !titles.some((title) => roughly.test(title)));
  if (missing.length === 0 || headed.length < FEWEST_HEADINGS || !isEnglish(sections)) return [];

  return missing.map(({ name }) =>
    finding("missing-section", `The ${documentTitles[kind]} has no section on ${name}.`, topOf(document)),
  );
}

function emptySections(headed: readonly Section[], required: readonly RequiredSection[]): Diagnostic[] {
  const empty = new Set(
    headed.filter((section, index) => {
      const [previous, next] = [headed[index - 1], headed[index + 1]];
      return !hasContent(section.text) && !needsNoBody(section, previous, next, required);
    }),
  );
  if (empty.size === 0) return [];
  const others = headed.filter((section) => !empty.has(section)).map(plainTitle);
  const unmet = required.filter(({ exactly }) => !others.some((title) => exactly.test(title)));
  return [...empty].map((section) => {
    const needed = unmet.some(({ exactly }) => exactly.test(plainTitle(section)));
    return finding(needed ? "empty-required-section" : "empty-section", `"${section.title}" has no content.`, section);
  });
}

/**
 * Whether a heading may have nothing under it: a file's title, a heading that states something by itself, or one whose
 * content is in the next section.
 */
function needsNoBody(
  section: Section,
  previous: Section | undefined,
  next: Section | undefined,
  required: readonly RequiredSection[],
): boolean {
  if (/\d[^:：]{0,3}[:：].|[:：] ?\d/.test(section.title)) return true;
  if (next?.file !== section.file) return false;
  if (previous?.file !== section.file || next.level > section.level) return true;
  if (section.text.trim() !== "") return false;
  const number = /^\d+(?:\.\d+)*/.exec(section.title)?.[0];
  if (number !== undefined && next.title.startsWith(`${number}.`)) return true;
  return required.some(({ exactly, roughly }) => exactly.test(plainTitle(section)) && roughly.test(plainTitle(next)));
}

function plainTitle({ title }: Section): string {
  return (title.toLowerCase().match(/\p{L}+/gu) ?? []).join(" ");
}

/** Our names for sections are English, so their absence from another language proves nothing. */
function isEnglish(sections: readonly Section[]): boolean {
  const sample = sections.map(({ prose }) => prose.slice(0, 200)).join(" ");
  const words = sample.match(/\p{Script=Latin}+|\p{L}/gu) ?? [];
  const common = words.filter((word) => /^(?:the|and|with|that|can|of|is|for)$/i.test(word));
  return common.length > words.length / 25;
}
