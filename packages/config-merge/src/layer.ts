import { type Diagnostic, errorMessage, withoutBom } from "@bmad/core";
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
} from "yaml";
import type { KeyPath, PlainMap } from "./tree.js";

/** One file's settings. Write one by hand for settings that come from elsewhere, such as flags. */
export interface Layer {
  file: string;
  value: PlainMap;
  /** The problems of reading it. */
  diagnostics?: Diagnostic[];
  /** Where a value is written, or else the nearest thing around it that is. */
  locate?(path: KeyPath): Written;
}

interface Written {
  line: number;
  /** A scalar's spelling, before YAML made a number or a boolean of it. */
  text?: string;
}

const MAX_CHARACTERS = 1_000_000;
/** The parser compares each key of a map with all the others. */
const MAX_KEYS = 2000;
const MAX_DEPTH = 64;

/** A line's indentation, key and colon. Pasted from a page, they have no-break spaces, which YAML takes for letters. */
const BEFORE_VALUE = /^[ \u00A0-]*(?:[\w."'-]{1,200}[ \u00A0]*:[ \u00A0]*)?/gm;
/** In such a line, as in `test: npm test`, a no-break space is never meant, and would break the command. */
const UNQUOTED_ASCII_LINE = /^[ !#-&(-~\u00A0]+$/gm;

const SYNTAX_HINTS: Partial<Record<YAMLError["code"], string>> = {
  DUPLICATE_KEY: "Keep one of the two keys.",
  MULTIPLE_DOCS: "Remove the `---` line; the file holds one document.",
  TAB_AS_INDENT: "Indent with spaces, not tabs.",
};

/** Reads YAML or JSON, and never throws: a file that cannot be used gives an empty layer with diagnostics. */
export function parseLayer(file: string, text: string): Layer {
  const refuse = (code: string, message: string, hint: string, line = 1): Layer => ({
    file,
    value: {},
    diagnostics: [{ code, severity: "error", message, file, line, hint }],
  });
  if (text.length > MAX_CHARACTERS) {
    return refuse("config-too-large", `The file is over ${MAX_CHARACTERS} characters.`, "Move long text elsewhere.");
  }

  const source = withoutBom(text)
    .replace(/\r\n?/g, "\n")
    .replace(BEFORE_VALUE, withPlainSpaces)
    .replace(UNQUOTED_ASCII_LINE, withPlainSpaces);
  if (
    source.length > MAX_KEYS &&
    [...new Lexer().lex(source)].filter((token) => /^[:?,]$/.test(token)).length > MAX_KEYS
  ) {
    return refuse("config-too-large", `The file has over ${MAX_KEYS} keys.`, "Keep only settings in it.");
  }
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const document = parseDocument(source, { lineCounter: lines, merge: true, prettyErrors: false });
  // Later syntax errors are mostly echoes of the first.
  const problem = document.errors[0] ?? document.warnings[0];
  if (problem) {
    const message = problem.code === "MULTIPLE_DOCS" ? "A second document starts here" : problem.message;
    return refuse("config-syntax", `Not valid YAML: ${message}.`, syntaxHint(problem, source), lineAt(problem.pos[0]));
  }
  if (document.contents === null || isBlank(document.contents)) return { file, value: {}, diagnostics: [] };
  if (!isMap(document.contents)) {
    const line = lineAt(document.contents.range[0]);
    return refuse("config-not-a-map", "The file must hold keys and values.", "Write lines like `key: value`.", line);
  }

  try {
    const value = toValue(document);
    return { file, value, diagnostics: [], locate: (path) => locate(document, path, lineAt) };
  } catch (error) {
    return refuse("config-syntax", `Not usable YAML: ${errorMessage(error)}.`, "Write the values out in full.");
  }
}

function withPlainSpaces(text: string): string {
  return text.replaceAll("\u00A0", " ");
}

/** Text that was pasted from a page breaks in ways that the parser's words do not point to. */
function syntaxHint({ code }: YAMLError, source: string): string {
  if (source.trimStart().startsWith("```")) return "Remove the ``` lines around the text.";
  if (source.includes("\u00A0")) return "Replace the no-break spaces (U+00A0) with plain ones.";
  return SYNTAX_HINTS[code] ?? "Check the indentation, and quote text that holds punctuation.";
}

/** `key:` and nothing more, which is what remains when its children are commented out. */
function isBlank(node: unknown): boolean {
  return isScalar(node) && node.value === null && node.source === "";
}

function toValue(document: Document): PlainMap {
  visit(document, { Pair: (_, pair) => (isBlank(pair.value) ? visit.REMOVE : undefined) });
  const value = document.toJS() as PlainMap;
  assertShallow(value, 0);
  return value;
}

/** Also catches an alias that contains itself. */
function assertShallow(value: unknown, depth: number): void {
  if (depth > MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} levels deep`);
  if (typeof value !== "object" || value === null) return;
  for (const child of Object.values(value)) assertShallow(child, depth + 1);
}

function locate(document: Document, path: KeyPath, lineAt: (offset: number) => number): Written {
  let node: unknown = document.contents;
  let line = 1;
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((item) => String(item.key) === String(key)) : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start) && start.range) line = lineAt(start.range[0]);
  }
  return { line, text: isScalar(node) ? node.source : undefined };
}
