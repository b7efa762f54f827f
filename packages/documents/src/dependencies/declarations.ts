import type { Place } from "../model.js";
import { wording } from "../text/fingerprint.js";
import { endOf, type Label, labelOf } from "../text/labels.js";
import { hasBoldLabel, type Line } from "../text/line.js";
import { ornaments } from "../text/plain.js";
import {
  blocksLabel,
  dependencyLabel,
  dependencyWord,
  downstreamLabel,
  exceptWord,
  looksEnglish,
  nothing,
  notNeededLabel,
  scopeLabel,
  startsPutOff,
  statusLabel,
  upstreamLabel,
} from "../text/vocabulary.js";
import type { Reference, ReferenceReader } from "./references.js";

/** What a story or an epic says of its place in the order, before any id is looked up. */
export interface Declaration {
  needs: Reference[];
  blocks: Reference[];
  /** What it need not wait for, though that is written before it. */
  alongside?: Reference[];
  /** Words that put it off, and where they are. */
  deferral?: Place & { value: string };
  /** It is made in passing, so it may name only one of the things that a story needs. */
  isRemark?: boolean;
  /** It says in so many words that it needs nothing. */
  independent: boolean;
}

export function emptyDeclaration(): Declaration {
  return { needs: [], blocks: [], independent: false };
}

/** What a label says of the stories under it. `mentions` are needed only if they exist and come earlier. */
type Role = "needs" | "mentions" | "blocks" | "other";

const lead = new RegExp(`^${ornaments}`);

function roleOf(label: string): Role | undefined {
  const name = label.replace(/ ?[(（][^()（）]{1,40}[)）]$/, "").replace(/[^\w\u00C0-\u1FFF\u3040-\uD7FF]{1,6}$/, "");
  if (blocksLabel.test(name) || downstreamLabel.test(name)) return "blocks";
  if (name.length > 50) return undefined;
  if (notNeededLabel.test(label) || /^[后後][续続]/.test(name)) return "other";
  if (dependencyLabel.test(name) || upstreamLabel.test(name)) return "needs";
  return dependencyWord.test(name) ? "mentions" : undefined;
}

/** From `notesFrom` on, the lines are a developer's notes, where "Dependencies: none" speaks of packages. */
export function readDeclaration(
  file: string,
  lines: Line[],
  read: ReferenceReader,
  notesFrom = lines.length,
): Declaration {
  const declaration = emptyDeclaration();
  const foreign = !lines.some(({ text }) => looksEnglish(text));
  // The labels that the line stands under, innermost last.
  let open: { role: Role; end: number; inNotes: boolean; listsNeeds: boolean }[] = [];
  for (const [index, line] of lines.entries()) {
    open = open.filter(({ end }) => end > index);
    const outer = open.at(-1);
    const label = declaringLabel(line);
    const role = label && roleOf(label.name);
    const reader = readerAt({ file, line: line.line }, read);
    const opens = label !== undefined && role !== undefined && (role !== "other" || outer !== undefined);
    if (opens) {
      const isVague = /^dependencies$/i.test(label.name);
      const isAside = index >= notesFrom && (line.kind === "heading" || isVague || line.depth > 0);
      const own = role === "needs" && isAside && (isVague || line.kind !== "heading") ? "mentions" : role;
      // "Optional" stays optional, whatever the labels under it say.
      const inherited = outer?.role === "other" || (outer && role === "mentions" && outer.role === "blocks");
      const listsNeeds =
        !inherited &&
        (role === "needs" || (role === "mentions" && (outer?.listsNeeds || /depends on$/i.test(label.name))));
      open.push({ role: inherited ? outer.role : own, end: endOf(lines, index), inNotes: isAside, listsNeeds });
    }
    const scope = open.at(-1);
    if (!scope) {
      if (label && foreign && !role) addAll(declaration.needs, byShape(label.value, reader));
    } else if (opens || (line.kind !== "code" && (line.kind !== "continuation" || hasBoldLabel(line)))) {
      const value = wording([opens ? { ...line, raw: label.value } : line, ...wrappedAfter(lines, index)]);
      const entry = scope.listsNeeds && line.kind === "item" ? storyOfEntry(value, reader) : undefined;
      if (entry && (scope.role === "mentions" || !entry.listed)) {
        declaration.needs.push({ ...entry, listed: true, ifKnown: true, yields: true });
      } else addValue(declaration, value, reader, scope.role, scope.inNotes);
    }
  }
  return declaration;
}

/** "Depends on" needs no colon, and may follow a label that says nothing of order, as in `Note: depends on 1.2`. */
function declaringLabel(line: Line): Label | undefined {
  const label = labelOf(line);
  if (label ? roleOf(label.name) : line.kind === "continuation") return label;
  // A table's first row names its columns.
  if (line.kind === "row" && !line.header) return label;
  const text = label?.value ?? line.text;
  // Several facts may share a line, as in `Points: 3 | Depends on: 1.2`.
  const facts = label ? [...text.slice(0, 1000).matchAll(/[|·•.] ([^|·•.:]{1,30}): ([^|·•]+)/g)] : [];
  const fact = facts.find(([, other = ""]) => dependencyLabel.test(other));
  if (fact) return { name: fact[1] ?? "", value: fact[2] ?? "" };
  const [all] =
    /^(?:this (?:story|epic) )?(?:depends (?:only )?on|blocked by|must (?:run|come|start|land|be (?:done|built|implemented|merged)) after) /i.exec(
      text,
    ) ?? [];
  return all ? { name: "depends on", value: text.slice(all.length) } : label;
}

/** A line that starts with words in bold is the next label, even with no colon. */
function wrappedAfter(lines: Line[], index: number): Line[] {
  const isLabel = (line: Line): boolean => hasBoldLabel(line) || /^\*\*[A-Z][^*\d]{1,40}\*\* /.test(line.raw);
  let end = index + 1;
  for (let line = lines[end]; line?.kind === "continuation" && !isLabel(line); line = lines[end]) end += 1;
  return lines.slice(index + 1, end);
}

function readerAt(at: Place, read: ReferenceReader): ReferenceReader {
  return (value) => read(value).map((reference) => ({ ...reference, at }));
}

function addValue(declaration: Declaration, text: string, read: ReferenceReader, role: Role, inNotes: boolean): void {
  if (role === "other" || !text) return;
  const list = role === "blocks" ? declaration.blocks : declaration.needs;
  const value = nothing.test(text) ? text : text.replace(lead, "");
  if (nothing.test(value)) {
    declaration.independent ||= role === "needs" && !inNotes;
    const exception = exceptWord.exec(value);
    const isDenied = /\b(?:not?|never|n't)\b|n't/i.test(value.slice(4, exception?.index));
    if (exception && !isDenied) addAll(list, read(value.slice(exception.index)).map(unlisted));
    return;
  }
  const references = read(value).filter(({ unclear }) => !(unclear && (inNotes || role === "mentions")));
  addAll(
    list,
    references.map((each) => (role === "mentions" ? unlisted(each) : { ...each, ifKnown: inNotes })),
  );
}

/** The story of a list's entry that says no more than what it is: `Story 2.4: The map`, `Story 2.4 (The map)`. */
function storyOfEntry(value: string, read: ReferenceReader): Reference | undefined {
  const isPlain = /^\S+ [^\s\d]*\d\S*(?:: [^\d.,;()]{1,50}| \([^()]*\))?$/.test(value);
  const [reference, other] = isPlain && !notNeededLabel.test(value) ? read(value) : [];
  return reference?.kind === "story" && !other ? reference : undefined;
}

/** Under a label that we cannot read, a value that is only a list of stories is taken as what comes first. */
function byShape(value: string, read: ReferenceReader): Reference[] {
  if (!/^\D{2,30}\d+\.\d/.test(value) || !/\d\.?$/.test(value)) return [];
  const references = read(value);
  return references.every(({ kind, listed }) => kind === "story" && listed) ? references.map(unlisted) : [];
}

function unlisted(reference: Reference): Reference {
  return { ...reference, listed: false };
}

function addAll(list: Reference[], more: Reference[]): void {
  for (const reference of more) list.push(reference);
}

export function listDeclaration(place: Place, ids: string[], read: ReferenceReader): Declaration {
  return { needs: ids.flatMap(readerAt(place, read)), blocks: [], independent: ids.length === 0 };
}

/** What follows the verb in a sentence such as `Epic 3 depends on Epics 1 and 2`. */
export function valueDeclaration(place: Place, value: string, read: ReferenceReader): Declaration {
  const declaration = emptyDeclaration();
  addValue(declaration, value, readerAt(place, read), "needs", false);
  return declaration;
}

/** What a row of a plan table says in its columns of dependencies and of scope. `withWord` completes a bare epic number. */
export function rowDeclaration(
  file: string,
  { cells = [], header = [], line }: Line,
  read: ReferenceReader,
  withWord: (cell: string) => string,
): Declaration {
  // The first column is the row's subject, whatever it is called.
  const value = cells[header.findIndex((name, column) => column > 0 && roleOf(name) === "needs")] ?? "";
  const isScope = (column: number): boolean =>
    [scopeLabel, statusLabel].some((label) => label.test(header[column] ?? ""));
  const mark = cells.find((cell, column) => isScope(column) && startsPutOff(cell));
  return {
    ...valueDeclaration({ file, line }, withWord(value), read),
    ...(mark && { deferral: { file, line, value: mark } }),
  };
}
