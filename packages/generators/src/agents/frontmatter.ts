import { type Diagnostic, withoutBom } from "@bmad/core";
import { Document, isMap, parseDocument } from "yaml";
import { lineAt, type TextFile } from "../text.js";

export interface MarkdownParts {
  fields: Record<string, unknown>;
  body: string;
}

// People put blank lines and comments above the frontmatter. We read past them; what we write never has them.
const OPENING = /^(?:\s|<!--(?:(?!-->)[\s\S])*-->)*---[ \t]*\n/;
const CLOSING = /^---[ \t]*$/m;

export function parseFrontmatter(file: TextFile): MarkdownParts | Diagnostic {
  const text = withoutBom(file.text).replace(/\r\n?/g, "\n");
  const start = OPENING.exec(text)?.[0].length;
  if (start === undefined) return { fields: {}, body: text.trim() };

  const problem = (offset: number, cause: string): Diagnostic => ({
    code: "invalid-frontmatter",
    severity: "error",
    message: `The frontmatter cannot be read: ${cause}`,
    file: file.path,
    line: lineAt(text, start + offset),
    hint: 'Write "key: value" lines between two "---" lines, and quote a value that holds a colon.',
  });
  const rest = text.slice(start);
  const closing = CLOSING.exec(rest);
  if (!closing) return problem(-1, 'it has no closing "---".');

  const document = parseDocument(rest.slice(0, closing.index), { prettyErrors: false });
  const [error] = document.errors;
  if (error) return problem(error.pos[0], error.message);
  if (document.contents !== null && !isMap(document.contents)) return problem(0, "it is not a map of keys.");
  try {
    const fields = (document.toJS() ?? {}) as Record<string, unknown>;
    return { fields, body: rest.slice(closing.index + closing[0].length).trim() };
  } catch {
    return problem(0, "an alias (*name) is undefined or expands too far.");
  }
}

/** `note` becomes a comment inside the frontmatter: Claude Code drops an agent that has anything above it. */
export function renderFrontmatter({ fields, body }: MarkdownParts, note?: string): string {
  const comment = note === undefined ? "" : `# ${note}\n`;
  return `---\n${comment}${new Document(fields).toString({ lineWidth: 0 })}---\n\n${body}\n`;
}
