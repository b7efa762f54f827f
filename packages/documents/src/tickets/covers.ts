import type { Citation, Requirement } from "../model.js";
import {
  type CitationReader,
  citationReader,
  normalizeRequirementId,
  specFamilies,
} from "../requirements/requirement-ids.js";
import { readRequirements } from "../requirements/requirements.js";
import { wordingWithCode } from "../text/code.js";
import { distinct } from "../text/collections.js";
import { fingerprint } from "../text/fingerprint.js";
import { endOf } from "../text/labels.js";
import { parseMarkdown } from "../text/markdown.js";
import { requirementsHeading } from "../text/vocabulary.js";
import { type Fields, listField } from "./fields.js";
import { placeOf } from "./folder.js";
import type { Container, Tree, TreeTicket } from "./tree.js";

export interface Covers {
  /** The PRD's and the spec's, then those that the initiative and its epics define for themselves. */
  requirements: Requirement[];
  byEpic: Map<Container, string[]>;
  byTicket: Map<TreeTicket, string[]>;
  citations: Citation[];
}

const definition = /^([A-Z]{1,6}-?\d{1,5}(?:\.\d{1,3})?[a-z]?)\s*(\([^()]{1,200}\))?\s*(?:[:：|–—]|[.-]\s)\s*(.*)/s;

/** Traces each `covers` to the PRD, to the spec, or to an epic's own list. */
export function readCovers(tree: Tree, prd: Requirement[], spec: Requirement[]): Covers {
  const sourceOf = ({ entry, own }: TreeTicket): TreeTicket["entry" | "own"] =>
    own?.get("covers") === undefined ? entry : own;
  const named = new Set(
    [...tree.tickets.map(sourceOf), ...tree.epics.flatMap(({ listing, header }) => [listing, header])].flatMap(namesIn),
  );
  const documented = prd.length === 0 || spec.some(({ id }) => named.has(id)) ? [...prd, ...spec] : prd;
  const cited = citationReader(documented.map(({ id }) => id));
  const inDocuments = new Set(documented.map(({ id }) => id));
  const all = new Map<string, Requirement>();
  for (const requirement of documented) if (!all.has(requirement.id)) all.set(requirement.id, requirement);

  // Each epic may have an R1. The first keeps the name, so that adding an epic renames nothing.
  const scopes = new Map<Container, Map<string, string>>();
  for (const container of [tree.initiative, ...tree.epics]) {
    const inherited = new Set([container.listing, container.header].flatMap(namesIn));
    const isParents = ({ id }: Requirement): boolean =>
      inDocuments.has(id) || (inherited.has(id) && scopes.get(tree.initiative)?.has(id) === true);
    const local = readRequirements(container.specs.map(parseMarkdown), specFamilies).requirements;
    const scope = new Map<string, string>();
    for (const requirement of [...local, ...listedIn(container).filter((each) => !isParents(each))]) {
      if (scope.has(requirement.id)) continue;
      const id = all.has(requirement.id) ? `${requirement.id}@${container.id}` : requirement.id;
      scope.set(requirement.id, id);
      all.set(id, { ...requirement, id });
    }
    scopes.set(container, scope);
  }

  function resolve(names: string[], container?: Container): string[] {
    const ids = names.flatMap(
      (name) => (container && scopes.get(container)?.get(name)) ?? (all.has(name) ? name : cited(name)),
    );
    return distinct([
      ...ids,
      ...ids.flatMap((id) =>
        inDocuments.has(id) && !id.startsWith("CAP") ? [] : parentsOf(all.get(id), cited, inDocuments),
      ),
    ]);
  }
  const byTicket = new Map(
    tree.tickets.map((ticket) => [ticket, resolve(namesIn(sourceOf(ticket)), ticket.container)]),
  );
  return {
    requirements: [...all.values()].map((requirement) => {
      const partOf = resolve([requirement.id]).filter((id) => id !== requirement.id);
      return partOf.length > 0 ? { ...requirement, partOf } : requirement;
    }),
    byEpic: new Map(
      tree.epics.map((epic) => [
        epic,
        distinct([...resolve([epic.listing, epic.header].flatMap(namesIn)), ...(scopes.get(epic)?.values() ?? [])]),
      ]),
    ),
    byTicket,
    citations: [...byTicket].flatMap(([ticket, ids]) => {
      const source = sourceOf(ticket);
      return source ? ids.map((id) => ({ id, ...placeOf(source, "covers") })) : [];
    }),
  };
}

function namesIn(fields: Fields | undefined): string[] {
  return listField(fields, "covers").map((name) => normalize(`${name}`));
}

function normalize(name: string): string {
  return (
    normalizeRequirementId(name) ??
    name.trim().replace(/^([a-z]{1,6})-?0*(?=\d[\d.]*[a-z]?$)/i, (_, family: string) => family.toUpperCase())
  );
}

/** A line such as `R1 (CAP-3): …` says which of the documents' requirements it is part of. */
function parentsOf(requirement: Requirement | undefined, cited: CitationReader, inDocuments: Set<string>): string[] {
  const asides = requirement?.text.match(/\([^()]{1,200}\)/g) ?? [];
  const family = requirement?.id.slice(0, 2) ?? "";
  return asides.flatMap(cited).filter((id) => inDocuments.has(id) && !id.startsWith(family));
}

/** The lines under the Requirements heading of an epic's or an initiative's description. */
function listedIn({ description }: Container): Requirement[] {
  if (!description) return [];
  const { lines } = parseMarkdown(description);
  const start = lines.findIndex(({ level, text }) => level > 1 && requirementsHeading.test(text));
  const section = start < 0 ? [] : lines.slice(start + 1, endOf(lines, start));
  return section.flatMap((head, index): Requirement[] => {
    if (head.kind === "continuation" || !definition.test(head.text)) return [];
    const [, name = "", parent, said = ""] =
      definition.exec(wordingWithCode(section.slice(index, endOf(section, index)))) ?? [];
    const text = parent ? `${said} ${parent}` : said;
    const kind = /^N(?:FR)?\b|^NFR/.test(name) ? "non-functional" : "functional";
    return [
      {
        id: normalize(name),
        kind,
        text,
        fingerprint: fingerprint(text),
        file: description.path,
        line: head.line,
        redefinedAt: [],
      },
    ];
  });
}
