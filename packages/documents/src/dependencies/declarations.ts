import type { Place } from "../model.js";
import { wording } from "../text/fingerprint.js";
import { endOf, labelOf } from "../text/labels.js";
import type { Line } from "../text/line.js";
import { blocksLabel, dependencyLabel, looksEnglish, nothing } from "../text/vocabulary.js";
import type { Reference, ReferenceReader } from "./references.js";

/** What a story or an epic says of its place in the order, before any id is looked up. */
export interface Declaration {
  needs: Reference[];
  blocks: Reference[];
  /** It says in so many words that it needs nothing. */
  independent: boolean;
}

export function emptyDeclaration(): Declaration {
  return { needs: [], blocks: [], independent: false };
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
  for (let index = 0; index < lines.length; index += 1) {
    const line = lines[index];
    const label = line && (labelOf(line) ?? unpunctuated(line));
    if (!label) continue;
    const blocks = blocksLabel.test(label.name);
    if (!blocks && !dependencyLabel.test(label.name)) {
      if (foreign) addAll(declaration.needs, byShape(label.value, readerAt({ file, line: line.line }, read)));
      continue;
    }
    const end = endOf(lines, index);
    const values = valuesOf({ ...line, raw: label.value }, lines.slice(index + 1, end));
    const inNotes =
      index >= notesFrom && (line.kind === "heading" || /^dependencies$/i.test(label.name) || line.depth > 0);
    for (const value of values) {
      addValue(declaration, value.text, readerAt({ file, line: value.line }, read), blocks, inNotes);
    }
    index = end - 1;
  }
  return declaration;
}

function unpunctuated({ kind, text }: Line): { name: string; value: string } | undefined {
  const [all, name] = (kind !== "continuation" && /^(depends on|blocked by) /i.exec(text)) || [];
  return all && name ? { name, value: text.slice(all.length) } : undefined;
}

/** The label's own value and each item below it, with their wrapped lines. */
function valuesOf(head: Line, below: Line[]): { text: string; line: number }[] {
  const values = [[head]];
  for (const line of below) {
    if (line.kind === "continuation") values.at(-1)?.push(line);
    else if (line.kind !== "code") values.push([line]);
  }
  return values
    .map((value) => ({ text: wording(value), line: value[0]?.line ?? head.line }))
    .filter(({ text }) => text);
}

function readerAt(at: Place, read: ReferenceReader): ReferenceReader {
  return (value) => read(value).map((reference) => ({ ...reference, at }));
}

function addValue(
  declaration: Declaration,
  text: string,
  read: ReferenceReader,
  blocks: boolean,
  inNotes: boolean,
): void {
  const [, name = "", rest = ""] = /^([^:：]{1,30})[:：]\s*(.*)/.exec(text) ?? [];
  const reversed = blocks || blocksLabel.test(name);
  const value = blocksLabel.test(name) || dependencyLabel.test(name) ? rest : text;
  if (nothing.test(value)) declaration.independent ||= !reversed && !inNotes;
  else {
    addAll(
      reversed ? declaration.blocks : declaration.needs,
      inNotes
        ? read(value)
            .filter(({ unclear }) => !unclear)
            .map(unlisted)
        : read(value),
    );
  }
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

/** A row of a plan table with a column of dependencies. */
export function rowDeclaration(
  file: string,
  { cells, header, line }: Line,
  read: ReferenceReader,
): Declaration | undefined {
  const value = cells?.[header?.findIndex((name) => dependencyLabel.test(name)) ?? -1];
  if (value === undefined) return undefined;
  const declaration = emptyDeclaration();
  addValue(declaration, value, readerAt({ file, line }, read), false, false);
  return declaration;
}
