import { type Diagnostic, throwIfMachineFault } from "@bmad/core";
import type { Folder } from "./ecosystems/ecosystem.js";
import { unreadable } from "./packages.js";

const MAX_DOCUMENTS = 12;
const README = /^readme(\.(md|rst|txt|adoc))?$/i;
/** The most useful kinds first. */
const KINDS = [
  README,
  /(^|\/)(architecture|design)[^/]*\.(md|rst|adoc)$/i,
  /(^|\/)((openapi|swagger)[^/]*\.(json|ya?ml)|api[^/]*\.(md|rst|adoc)|schema\.graphql)$/i,
  /^(\.github\/)?contributing[^/]*$/i,
  /^(docs?|documentation|adrs?)\/.*\.(mdx?|rst|adoc)$/i,
];

export interface DocumentSummary {
  path: string;
  title?: string;
}

export interface Documents {
  documents: DocumentSummary[];
  /** The README's first paragraph of prose. */
  summary?: string;
  diagnostics: Diagnostic[];
}

export async function loadDocuments(root: Folder, files: string[]): Promise<Documents> {
  // One that lies deep, and not under docs/, is about some part or is a sample.
  const near = files.filter((file) => /^docs?\//i.test(file) || file.split("/").length <= 3);
  const paths = [...new Set(KINDS.flatMap((kind) => near.filter((file) => kind.test(file))))].slice(0, MAX_DOCUMENTS);
  const found: Documents = { documents: [], diagnostics: [] };
  for (const path of paths) {
    try {
      const text = /\.(json|ya?ml|graphql)$/i.test(path) ? "" : (await root.read(path)).replaceAll("\r\n", "\n");
      found.documents.push({ path, title: /^# +(.+)$/m.exec(withoutCode(text))?.[1]?.trim() });
      if (README.test(path)) found.summary ??= firstProse(text);
    } catch (error) {
      throwIfMachineFault(error);
      found.diagnostics.push(unreadable(path, error));
    }
  }
  return found;
}

function withoutCode(text: string): string {
  return text.replace(/^(```|~~~)[\s\S]*?^\1/gm, "");
}

function firstProse(text: string): string | undefined {
  const paragraphs = withoutCode(text)
    .replace(/^#+ .*$/gm, "")
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim());
  const prose = paragraphs.find(
    (paragraph) => /^[*_`>\s]*\p{L}/u.test(paragraph) && !/^(\* |.*\n[=~-]{3,}$)/.test(paragraph),
  );
  return prose?.replace(/^>\s*/gm, "").replace(/\s+/g, " ");
}
