import type { Diagnostic } from "@bmad/core";
import type { SourceText } from "../model.js";
import { type Block, maxNesting, parseBlocks } from "./blocks.js";
import { type Line, looseLine } from "./line.js";
import { plain } from "./plain.js";
import { splitLines } from "./split-lines.js";
import { escapeStrayMarks } from "./stray-marks.js";

export interface Markdown {
  file: string;
  written: string[];
  /** `written`, with frontmatter, code and comments blank. */
  prose: string[];
  frontmatter: Line[];
  lines: Line[];
  diagnostics: Diagnostic[];
}

export function parseMarkdown({ path, text }: SourceText): Markdown {
  const written = splitLines(text);
  const prose = written.map((line) => (line.includes("\u00A0") ? line.replaceAll("\u00A0", " ") : line));
  const markdown: Markdown = { file: path, written, prose, frontmatter: [], lines: [], diagnostics: [] };
  unwrap(prose);
  takeFrontmatter(markdown);
  escapeStrayMarks(prose);
  readTokens(markdown, parseBlocks(prose.join("\n")));
  const conflict = prose.findIndex((line) => line.startsWith("<<<<<<< "));
  if (conflict >= 0) markdown.diagnostics.push(mergeConflict(path, conflict + 1));
  return markdown;
}

export function mergeConflict(file: string, line: number): Diagnostic {
  const message = "A merge conflict is unresolved, so both sides were read.";
  return { code: "merge-conflict", severity: "error", message, file, line, hint: "Resolve the conflict." };
}

/** A document pasted from a chat often keeps the fence that the chat put around it. */
function unwrap(lines: string[]): void {
  const first = lines.findIndex((line) => line.trim());
  const last = lines.findLastIndex((line) => line.trim());
  if (/^`{3,}(markdown|md)\s*$/.test(lines[first] ?? "") && /^`{3,}\s*$/.test(lines[last] ?? "")) {
    lines[first] = lines[last] = "";
  }
}

function takeFrontmatter({ prose, frontmatter }: Markdown): void {
  const first = prose.findIndex((line) => line.trim());
  if (prose[first]?.trim() !== "---") return;
  const last = prose.findIndex((line, index) => index > first && /^(---|\.\.\.)\s*$/.test(line));
  const inner = prose.slice(first + 1, Math.max(last, 0));
  if (!/^["']?[\w-]+["']?:/.test(inner.find((line) => line.trim() && !line.startsWith("#")) ?? "")) return;
  for (const [index, line] of inner.entries()) {
    if (/^[\w"']|^\s*- /.test(line)) frontmatter.push(looseLine(line, first + index + 2, "paragraph", 0));
  }
  prose.fill("", first, last + 1);
}

function readTokens(markdown: Markdown, tokens: Block[]): void {
  const { lines } = markdown;
  let depth = 0;
  let header: string[] | undefined;
  tokens.forEach((token, index) => {
    const line = (token.map?.[0] ?? 0) + 1;
    const opens = tokens[index - 1]?.type === "list_item_open" ? "item" : "paragraph";
    if (token.level === maxNesting - 1 && token.nesting === 1) report(markdown, "too-deep", line);
    switch (token.type) {
      case "list_item_open":
      case "list_item_close":
        depth += token.nesting;
        break;
      case "heading_open":
      case "paragraph_open":
        readBlock(markdown, token, tokens[index + 1]?.content ?? "", opens, depth);
        break;
      case "html_block":
        if (token.content.trimStart().startsWith("<!--") && !token.content.includes("-->")) {
          report(markdown, "unclosed-comment", line);
        } else readBlock(markdown, token, token.content, opens, depth);
        break;
      case "code_block":
        // Over-indented lists are far more common in plans than indented code is.
        if (/^\s*([-*+] |\d+[.)] |#{2,6} |\*\*)/.test(token.content)) {
          readBlock(markdown, token, token.content, opens, depth);
        } else readCode(markdown, token, depth);
        break;
      case "fence":
        readCode(markdown, token, depth);
        break;
      case "hr":
        lines.push({ line, kind: "rule", level: 0, depth, raw: "", text: "" });
        break;
      case "table_open":
        header = undefined;
        break;
      case "tr_open": {
        const written = cellsOf(tokens, index);
        const cells = written.map(plain);
        const text = cells.join(" | ");
        lines.push({
          line,
          kind: "row",
          level: 0,
          depth,
          raw: text,
          text,
          written: written.join(" | "),
          cells,
          header,
        });
        header ??= cells;
      }
    }
  });
}

function cellsOf(tokens: Block[], row: number): string[] {
  const cells: string[] = [];
  for (let index = row + 2; tokens[index]?.type === "inline"; index += 3) {
    cells.push(withoutComments(tokens[index]?.content ?? ""));
  }
  return cells;
}

function readBlock(markdown: Markdown, token: Block, content: string, opens: Line["kind"], depth: number): void {
  const start = token.map?.[0] ?? 0;
  const visible = withoutComments(content);
  if (visible !== content) {
    const visible = withoutComments(markdown.prose.slice(start, token.map?.[1]).join("\n")).split("\n");
    for (const [index, line] of visible.entries()) markdown.prose[start + index] = line;
  }
  // `---` right under a sentence is meant as a rule, though Markdown makes the sentence a heading.
  const underlinedByAccident = token.markup === "-" && /\n|^\*\*|^N?FR|[.。]$/.test(visible);
  // In "- # of loans", the sign means "number".
  if (token.markup === "#" && opens === "item" && !/^\W*(?:epic|story) /i.test(visible)) {
    markdown.lines.push({
      line: start + 1,
      kind: "item",
      level: 0,
      depth,
      raw: `# ${visible}`,
      text: `# ${plain(visible)}`,
    });
    return;
  }
  if (token.type === "heading_open" && !underlinedByAccident) {
    const [level, raw] = [Number(token.tag.slice(1)), visible.replaceAll("\n", " ")];
    markdown.lines.push({ line: start + 1, kind: "heading", level, depth, raw, text: plain(raw) });
    return;
  }
  let [kind, lineDepth] = [opens, depth];
  for (const [index, written] of linesOf(visible).entries()) {
    if (!written.trim()) continue;
    const line = looseLine(written, start + index + 1, kind, depth);
    if (line.kind === "continuation") line.depth = lineDepth;
    markdown.lines.push(line);
    [kind, lineDepth] = [line.kind === "heading" ? "paragraph" : "continuation", line.depth];
  }
}

/** A title or label in bold is one line, even where an editor has wrapped it. */
function linesOf(block: string): string[] {
  if (!block.includes("\n")) return [block];
  return block
    .replace(
      /^\*\*[^*\n]{1,200}\n[^*]{0,300}\*\*.*/,
      (title) => title.replaceAll("\n", " ") + title.replace(/[^\n]+/g, ""),
    )
    .split("\n");
}

function readCode(markdown: Markdown, token: Block, depth: number): void {
  const [start = 0, end = 0] = token.map ?? [];
  const rest = markdown.prose.slice(start + 1, end);
  const closed = rest.at(-1)?.includes(token.markup) ?? false;
  if (token.type === "fence" && token.level === 0 && !closed && rest.some((line) => line.trim())) {
    report(markdown, "unclosed-fence", start + 1);
  }
  markdown.prose.fill("", start, end);
  markdown.lines.push({ line: start + 1, kind: "code", level: 0, depth, raw: token.content, text: "" });
}

/** Keeps the line ends, and comments that are quoted as code. */
function withoutComments(text: string): string {
  let [kept, from] = ["", 0];
  for (let open = text.indexOf("<!--"); open >= 0; open = text.indexOf("<!--", Math.max(from, open + 4))) {
    if (text[open - 1] === "`") continue;
    const close = text.indexOf("-->", open);
    if (close < 0) break;
    kept += text.slice(from, open) + text.slice(open, close).replace(/[^\n]+/g, "");
    from = close + 3;
  }
  return kept + text.slice(from);
}

const problems = {
  "unclosed-fence": ["This code fence is never closed, so the rest of the file is code.", "Close the fence."],
  "unclosed-comment": ["This comment is never closed, so what follows is hidden.", "End it with -->."],
  "too-deep": [`Lists or quotes nest beyond ${maxNesting / 2} levels, so what follows was not read.`, "Flatten them."],
} as const;

function report({ file, diagnostics }: Markdown, code: keyof typeof problems, line: number): void {
  const [message, hint] = problems[code];
  if (diagnostics.at(-1)?.code !== code) diagnostics.push({ code, severity: "warning", message, file, line, hint });
}
