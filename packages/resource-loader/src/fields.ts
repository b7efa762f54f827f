import { errorMessage } from "@bmad/core";
import { isMap, parseDocument } from "yaml";

export type Fields = { values: Record<string, unknown> } | { problem: string; offset: number };

/** `key: words` or `key: "words"`, with nothing that YAML could read as more than text. */
const PLAIN_LINE = /^([a-z][\w-]{0,99}): (?:"([^"\\\p{C}]*)"|'([^'\p{C}]*)'|(\p{L}[^:#\p{C}]*))$/u;

/** Reads a YAML map. Every scalar is text, as a `name` or `description` must be. */
export function parseFields(yaml: string): Fields {
  const plain = parsePlainLines(yaml);
  if (plain) return { values: plain };

  const document = parseDocument(yaml, { schema: "failsafe", prettyErrors: false, logLevel: "error" });
  const [error] = document.errors;
  if (error) return { problem: error.message, offset: error.pos[0] };
  if (document.contents === null) return { values: {} };
  if (!isMap(document.contents)) return { problem: "It is not a map of keys and values", offset: 0 };
  try {
    return { values: document.toJS() as Record<string, unknown> };
  } catch (aliasError) {
    return { problem: errorMessage(aliasError), offset: 0 };
  }
}

/** Most frontmatter is this simple, and the YAML parser would take longer over it than all the rest of a scan. */
function parsePlainLines(yaml: string): Record<string, string> | undefined {
  const values: Record<string, string> = {};
  for (const line of yaml.split("\n")) {
    if (line === "") continue;
    const [, key, double, single, bare] = PLAIN_LINE.exec(line) ?? [];
    if (key === undefined || key in values || bare?.endsWith(" ")) return undefined;
    values[key] = double ?? single ?? bare ?? "";
  }
  return values;
}
