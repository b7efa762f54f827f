import type { Citation, PlanDocument, Section, SourceText } from "./model.js";
import type { CitationReader } from "./requirements/requirement-ids.js";
import { codeFingerprint } from "./text/code.js";
import { fingerprint, wording } from "./text/fingerprint.js";
import { type Line, statementsOf } from "./text/line.js";
import { type Markdown, parseMarkdown } from "./text/markdown.js";

/** A Markdown file's sections, in order. Frontmatter belongs to none. */
export function parseSections(source: SourceText): Section[] {
  return sectionsOf(parseMarkdown(source));
}

function sectionsOf({ file, written, prose, lines }: Markdown): Section[] {
  const [first] = lines;
  const heads = lines.filter((line) => line.kind === "heading" || line === first);
  return heads.map(({ kind, level, line, text }, index) => {
    const underlined = /^ {0,3}(?:=+|-+) *$/.test(written[line] ?? "") && !written[line - 1]?.includes("#");
    const start = kind === "heading" ? line + Number(underlined) : line - 1;
    const end = (heads[index + 1]?.line ?? written.length + 1) - 1;
    const body = (source: string[]): string => source.slice(start, end).join("\n");
    const title = kind === "heading" ? text : "";
    return { file, line, title, level, text: body(written), prose: body(prose), bodyLine: start + 1 };
  });
}

export interface DocumentParts extends Pick<PlanDocument, "kind" | "readable"> {
  path: string | undefined;
  files: Markdown[];
  /** Narrows a PRD to the part that is its epics. */
  only?: Set<Line>;
}

export function buildDocument(parts: DocumentParts, cited: CitationReader, definitions: Set<Line>): PlanDocument {
  const { kind, readable, files, only } = parts;
  const content = files.map(({ file, lines }) => ({
    file,
    lines: only ? lines.filter((line) => only.has(line)) : lines,
  }));
  const sections = files.flatMap((markdown, index) => {
    const kept = only && new Set(content[index]?.lines.map(({ line }) => line));
    return sectionsOf(markdown).filter(({ line }) => kept?.has(line) ?? true);
  });
  const citations = content.flatMap(({ file, lines }) =>
    lines.flatMap((line): Citation[] =>
      cited(line.text)
        .slice(Number(definitions.has(line)))
        .map((id) => ({ id, file, line: line.line })),
    ),
  );
  let hash: string | undefined;
  let code: Pick<PlanDocument, "codeFingerprint"> | undefined;
  return {
    kind,
    path: parts.path ?? pathOf(files),
    files: files.map(({ file }) => file),
    sections,
    citations,
    // Hashing a whole document is costly, and only approvals ask for it.
    get fingerprint(): string {
      hash ??= fingerprint(...content.flatMap(({ lines }) => passages(lines)).sort());
      return hash;
    },
    get codeFingerprint(): string | undefined {
      code ??= codeFingerprint(
        content.flatMap(({ lines }) =>
          statementsOf(lines)
            .filter((each) => !isContentsEntry(each))
            .flat(),
        ),
      );
      return code.codeFingerprint;
    },
    size: files.reduce((size, { written }) => written.reduce((sum, line) => sum + line.length + 1, size - 1), 0),
    readable,
  };
}

function pathOf(files: Markdown[]): string {
  const index = files.find(({ file }) => /(?:^|\/)index\.md$/i.test(file));
  const first = files[0]?.file ?? "";
  return index?.file ?? (files.length > 1 && first.includes("/") ? first.slice(0, first.lastIndexOf("/")) : first);
}

/** Each section's words. Sharding reorders sections, changes their levels and adds lists of links; none counts. */
function passages(lines: Line[]): string[] {
  const sections: Line[][] = [[]];
  for (const statement of statementsOf(lines.map(asMarkdownHasIt))) {
    const [head] = statement;
    if (head.kind === "heading") sections.push([head]);
    else if (head.kind !== "rule" && !isContentsEntry(statement)) {
      for (const line of statement) sections.at(-1)?.push(line);
    }
  }
  return sections.filter((section) => section.some(({ kind }) => kind !== "heading")).map(wording);
}

/** To Markdown, "- # of loans" is a heading. Stored approvals were fingerprinted so. */
function asMarkdownHasIt(line: Line): Line {
  return line.kind === "item" && line.raw.startsWith("# ")
    ? { ...line, kind: "heading", raw: line.raw.slice(2) }
    : line;
}

function isContentsEntry(statement: Line[]): boolean {
  const text = statement.map(({ raw }) => raw).join(" ");
  return statement[0]?.kind === "item" && text.length < 1000 && /^\[.*\]\([^()]*(?:\.md|#)[^()]*\)$/.test(text);
}
