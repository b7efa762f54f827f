import { errorMessage, withoutBom } from "@bmad/core";
import type { TextConflict } from "@bmad/git";
import { parse as parseToml } from "smol-toml";
import { parseAllDocuments, Scalar, visit } from "yaml";
import type { Inspection } from "./inspect.js";

/** A value with the keys that lead to it. A list's item is found by what it holds, since its index may change. */
interface Entry {
  place: string;
  /** The place of the list of which it is an item. */
  list: string | undefined;
}

const FORMATS: [RegExp, (text: string) => unknown[]][] = [
  [/\.json$/i, (text) => [JSON.parse(text) as unknown]],
  [/\.toml$|(^|\/)(Cargo|uv|poetry)\.lock$/i, (text) => [parseToml(text)]],
  [/\.ya?ml$/i, parseYaml],
];

/** The documents of a JSON, TOML or YAML file, or what is wrong with it. `undefined` for any other file. */
export function readData(path: string, text: string): { documents?: unknown[]; problem?: string } | undefined {
  const [, parse] = FORMATS.find(([pattern]) => pattern.test(path)) ?? [];
  try {
    return parse && { documents: parse(withoutBom(text)) };
  } catch (error) {
    return { problem: `it does not parse (${errorMessage(error).replace(/:?\n[^]*/, "")})` };
  }
}

function parseYaml(text: string): unknown[] {
  return parseAllDocuments(text, { schema: "failsafe", logLevel: "silent" }).map((document) => {
    if (document.errors[0]) throw document.errors[0];
    // Expanded, one side's edit of an anchor would seem to undo the other's use of it.
    visit(document, { Alias: (_, { source }) => new Scalar(`*${source}`) });
    return document.toJS() as unknown;
  });
}

/** `undefined` unless a parser reads every version. */
export function compareData({ path, ...sides }: TextConflict, text: string): Inspection | undefined {
  const read = (version: string): Map<string, Entry> | undefined => {
    const documents = readData(path, version)?.documents;
    return documents && new Map(documents.flatMap((document) => entriesOf(document, "")));
  };
  const [base, ours, theirs, merged] = [
    sides.base === undefined ? new Map<string, Entry>() : read(sides.base),
    ...[sides.ours, sides.theirs, text].map(read),
  ];
  if (!base || !ours || !theirs || !merged) return undefined;
  const addedBy = (side: Map<string, Entry>): [string, Entry][] => [...side].filter(([id]) => !base.has(id));
  const renamed = [...base.keys()].filter((id) => id.endsWith(".") && !merged.has(id));
  const [, lost] =
    [...addedBy(ours), ...addedBy(theirs)].find(
      ([id]) => !merged.has(id) && !renamed.some((parent) => id.startsWith(parent)),
    ) ?? [];
  if (lost) return { type: "clash", reason: `with both sides kept, \`${lost.place}\` is lost or under another key` };
  const listsOf = (side: Map<string, Entry>, other: Map<string, Entry>): string[] =>
    addedBy(side).flatMap(([id, { list }]) => (list === undefined || other.has(id) ? [] : list));
  const ourLists = new Set(listsOf(ours, theirs));
  return { type: listsOf(theirs, ours).some((list) => ourLists.has(list)) ? "ordered" : "independent" };
}

/** By an id that holds the place and the value. That of a map or a list ends with a dot. */
function entriesOf(value: unknown, place: string, list?: string): [string, Entry][] {
  if (typeof value === "string" && value.includes("\n")) {
    return entriesOf(value.split("\n").filter(Boolean), place, list);
  }
  if (typeof value !== "object" || value === null || value instanceof Date) {
    // A key with nothing under it may become a map.
    return [[value === "" ? `${place}.` : `${place}=${JSON.stringify(value)}`, { place, list }]];
  }
  const inner = Array.isArray(value)
    ? value.flatMap((item) => entriesOf(item, `${place}.[${labelOf(item)}]`, place))
    : Object.entries(value).flatMap(([key, item]) => entriesOf(item, place === "" ? key : `${place}.${key}`));
  return [[`${place}.`, { place, list }], ...inner];
}

function labelOf(item: unknown): string {
  if (typeof item !== "object" || item === null) return "";
  const fields = new Map<string, unknown>(Object.entries(item));
  const label = fields.get("name") ?? fields.get("id") ?? [...fields.values()][0];
  return typeof label === "string" || typeof label === "number" ? String(label) : "";
}
