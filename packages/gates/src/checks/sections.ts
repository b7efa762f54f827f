import type { Diagnostic } from "@bmad/core";
import type { DocumentKind, PlanDocument, Section } from "@bmad/documents";
import { hasContent } from "../content.js";
import { documentTitles, finding } from "../finding.js";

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

export function checkSections({ kind, sections, files }: PlanDocument): Diagnostic[] {
  const headed = sections.filter(({ level }) => level > 0);
  const filled = filledSections(headed);
  const required = REQUIRED[kind] ?? [];
  const titles = headed.map(plainTitle);
  const filledTitles = headed.filter((section) => filled.has(section)).map(plainTitle);
  const unfilled = required.filter(({ exactly }) => !filledTitles.some((title) => exactly.test(title)));

  // The first heading is the document's title, which needs no body.
  const empty = headed.slice(1).filter((section) => !filled.has(section));
  const emptyFindings = empty.map((section) => {
    const needed = unfilled.some(({ exactly }) => exactly.test(plainTitle(section)));
    return finding(needed ? "empty-required-section" : "empty-section", `"${section.title}" has no content.`, section);
  });

  const missing = required.filter(({ roughly }) => !titles.some((title) => roughly.test(title)));
  if (missing.length === 0 || headed.length < FEWEST_HEADINGS || !isEnglish(sections)) return emptyFindings;
  const top = { file: files[0] ?? "", line: 1 };
  return [
    ...missing.map(({ name }) =>
      finding("missing-section", `The ${documentTitles[kind]} has no section on ${name}.`, top),
    ),
    ...emptyFindings,
  ];
}

/** Those with content of their own or in a subsection. */
function filledSections(sections: readonly Section[]): Set<Section> {
  const filled = new Set<Section>();
  const open: Section[] = [];
  for (const section of sections) {
    while ((open.at(-1)?.level ?? 0) >= section.level) open.pop();
    open.push(section);
    if (hasContent(section.text)) for (const ancestor of open) filled.add(ancestor);
  }
  return filled;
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
