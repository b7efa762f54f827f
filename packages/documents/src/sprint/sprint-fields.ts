import { isMap, isScalar, isSeq, LineCounter, type Pair, parseDocument, type YAMLMap } from "yaml";

/** A key of the sprint file with its status, and where in the text that is. */
export interface Field {
  key: string;
  value: string;
  line: number;
  /** The value's offsets, inside any quotes. */
  start: number;
  end: number;
  title?: string;
  dependencies?: string[];
}

export interface SprintFields {
  fields: Field[];
  commentedOut: { key: string; line: number }[];
  /** Lines under `development_status` that could not be read. */
  unread: number[];
  /** Where a new key goes; absent if the file has no map of statuses. */
  insertion?: { offset: number; indent: string; flow: boolean };
}

const sectionStart = /^([ \t]*)["']?development[_ -]?status["']?[ \t]*:[ \t]*(?:#.*)?$/i;
const keyAndColon =
  /^([ \t\u00A0]*)(?:- )?(?:"([^"]{1,300})"|'([^']{1,300})'|([^\s#"'{[:：][^:：#]{0,300})) ?[:：][ \t\u00A0]*/;
const topLevelStatus = /^(?:epic-\d{1,5}|\d{1,5}-\d[\w.-]{0,300}): +[^\s#{[]/;

/**
 * The usual flat map is read by line, because real files are often invalid YAML elsewhere.
 * Any other shape goes to the YAML parser. `text` has no byte order mark.
 */
export function readFields(text: string): SprintFields {
  const flat = readFlat(text);
  if (flat.insertion && flat.unread.length === 0 && !/^(?:epics|stories):\s*$/m.test(text)) return flat;
  return readNested(text, flat) ?? flat;
}

function readFlat(text: string): SprintFields {
  const result: SprintFields = { fields: [], commentedOut: [], unread: [] };
  const hasSection = /^[^#\r\n]{0,40}development[_ -]?status/im.test(text);
  let outer: string | undefined;
  let line = 0;
  for (const { 1: content = "", index } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line += 1;
    const lineEnd = index + content.length;
    const opened = sectionStart.exec(content)?.[1];
    if (opened !== undefined) {
      outer = opened;
      result.insertion = { offset: lineEnd, indent: `${outer}  `, flow: false };
    }
    // Some files are the map alone, with no `development_status` above it.
    if (!hasSection && topLevelStatus.test(content)) outer = "";
    if (opened !== undefined || outer === undefined || !content.trim()) continue;
    if (content.trimStart().startsWith("#")) {
      const key = /^[\s#]+(\d+-\d+[\w-]*): ?\w/.exec(content)?.[1];
      if (key) result.commentedOut.push({ key, line });
      continue;
    }
    const match = keyAndColon.exec(content);
    const indent = /^\s*/.exec(content)?.[0] ?? "";
    const key = (match?.[2] ?? match?.[3] ?? match?.[4] ?? "").trim();
    // A story key that lost its indentation is still a story.
    if (match && indent.length <= outer.length && !/^(?:epic-)?\d/i.test(key)) {
      outer = undefined;
      continue;
    }
    const { value, offset } = scalarAt(content.slice(match?.[0].length));
    if (!match || !value || /^[{[|>&*]/.test(value)) result.unread.push(line);
    else {
      const start = index + match[0].length + offset;
      result.fields.push({ key, value, line, start, end: start + value.length });
      result.insertion = { offset: lineEnd, indent, flow: false };
    }
  }
  return result;
}

function scalarAt(rest: string): { value: string; offset: number } {
  const quoted = /^"([^"]*)"|^'([^']*)'/.exec(rest);
  if (quoted) return { value: quoted[1] ?? quoted[2] ?? "", offset: 1 };
  return { value: (rest.split(/(?:^|\s)#/, 1)[0] ?? "").trimEnd(), offset: 0 };
}

const deepestNesting = 64;

function readNested(text: string, flat: SprintFields): SprintFields | undefined {
  if (isTooDeep(text)) return undefined;
  const lineCounter = new LineCounter();
  // The replacement keeps the length, so that offsets hold for the text as given.
  const repaired = text.replace(/(?<=: )\{(?=[\w-]+\}\/)/g, "_");
  const { contents, errors } = parseDocument(repaired, {
    lineCounter,
    uniqueKeys: false,
    schema: "failsafe",
    prettyErrors: false,
  });
  if (errors.length > 0 || !isMap(contents)) return undefined;
  const fields: Field[] = [];

  function add(key: string, node: unknown, owner?: YAMLMap): void {
    if (!isScalar(node) || !node.range) return;
    const quote = node.type === "QUOTE_DOUBLE" || node.type === "QUOTE_SINGLE" ? 1 : 0;
    const [start, end] = [node.range[0] + quote, node.range[1] - quote];
    const line = lineCounter.linePos(start).line;
    const needs = owner?.get("dependencies") ?? owner?.get("depends_on");
    const dependencies = isSeq(needs) ? needs.items.map(textOf) : undefined;
    fields.push({ key, value: textOf(node), line, start, end, title: textOf(owner?.get("title", true)), dependencies });
  }

  function visit(node: unknown, key: string, inStatuses: boolean): void {
    if (isSeq(node)) for (const item of node.items) visit(item, "", inStatuses);
    if (!isMap(node)) return;
    const name = textOf(node.get("id", true) ?? node.get("story_id", true) ?? node.get("key", true)) || key;
    if (node.has("status") && !node.has("stories") && /\d/.test(name)) return add(name, node.get("status", true), node);
    for (const { key: inner, value } of node.items) {
      if (isScalar(value) && (inStatuses || /^\d+[-.]\d/.test(textOf(inner)))) {
        if (/\d/.test(textOf(inner))) add(textOf(inner), value);
      } else if (textOf(inner) !== "action_items") visit(value, textOf(inner), false);
    }
  }

  const isStatuses = ({ key }: Pair): boolean => /^development.?status$/i.test(textOf(key));
  const statuses = contents.items.find(isStatuses)?.value;
  visit(statuses, "", true);
  const keys = new Set(fields.map(({ key }) => key));
  const count = fields.length;
  for (const { key, value } of contents.items) {
    if (/^(?:epics?|stories|sprints?)(?:\b|_status$)/.test(textOf(key))) visit(value, "", false);
  }
  const all = fields.filter(({ key }, index) => index < count || !keys.has(key));
  return {
    fields: all,
    commentedOut: flat.commentedOut,
    unread: [],
    insertion: insertionIn(text, statuses) ?? flat.insertion,
  };
}

function insertionIn(text: string, statuses: unknown): SprintFields["insertion"] {
  if (!isMap(statuses) || !statuses.range) return undefined;
  const [start, end] = statuses.range;
  if (statuses.flow) return { offset: start + 1, indent: "", flow: true };
  const indent = text.slice(text.lastIndexOf("\n", start) + 1, start);
  return { offset: text.slice(0, end).trimEnd().length, indent, flow: false };
}

/** The YAML parser recurses, and is slow to give up. */
export function isTooDeep(text: string): boolean {
  let depth = 0;
  for (const [mark] of text.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + (mark === "[" || mark === "{" ? 1 : -1));
    if (depth > deepestNesting) return true;
  }
  return /^[ ?-]{256}/m.test(text);
}

export function textOf(node: unknown): string {
  return isScalar(node) && typeof node.value === "string" ? node.value : "";
}
