import { isScalar, isSeq, parseDocument } from "yaml";
import { isTooDeep, textOf } from "../sprint/sprint-fields.js";
import { splitLines } from "../text/split-lines.js";
import type { Fields } from "./fields.js";

export interface Frontmatter extends Fields {
  /** The line of the closing `---`. */
  end: number;
}

/**
 * Each key is read by itself, as BMAD does, so that a title with a colon in it does not hide the status.
 * `undefined` if the text has no frontmatter, or never closes it.
 */
export function readFrontmatter(text: string): Frontmatter | undefined {
  const lines = splitLines(text);
  const start = lines.findIndex((line) => line.trim());
  const end = lines.findIndex((line, index) => index > start && line.trimEnd() === "---");
  if (lines[start]?.trim() !== "---" || end < 0) return undefined;
  const entries = new Map<string, { line: number; written: string[] }>();
  let written: string[] = [];
  for (const [index, line] of lines.slice(start + 1, end).entries()) {
    const [all, key = ""] = /^["']?([\w-]+)["']?[ \t]*:/.exec(line) ?? [];
    if (all) {
      written = [line.slice(all.length)];
      entries.set(key.toLowerCase(), { line: start + index + 2, written });
    } else if (/^(?:\s|- )/.test(line)) written.push(line);
  }
  return {
    end: end + 1,
    get: (key) => {
      const entry = entries.get(key);
      return entry && valueOf(entry.written);
    },
    lineOf: (key) => entries.get(key)?.line ?? start + 1,
  };
}

function valueOf(written: string[]): unknown {
  const text = written.join("\n").trim();
  const { contents, errors } = parseDocument(isTooDeep(text) ? "" : written.join("\n"), { schema: "failsafe" });
  if (errors.length === 0 && isSeq(contents)) return contents.items.map(scalarOf);
  if (errors.length === 0 && isScalar(contents)) return scalarOf(contents);
  return (written[0] ?? "").replace(/(?:^|\s)#.*/, "").trim();
}

/** A bare 3 is a sibling's id, while a bare 1.10 must not become 1.1. */
function scalarOf(node: unknown): string | number {
  const text = textOf(node);
  if (!isScalar(node) || node.type !== "PLAIN") return text;
  return /^\d{1,15}$/.test(text) ? Number(text) : text.replace(/^(?:null|~)$/, "");
}
