import { parseFields } from "./fields.js";

/** What a resource says about itself. */
export interface Header {
  name?: string;
  description: string;
  /** A task that only other resources call. */
  internal?: boolean;
}

export interface BrokenHeader {
  problem: string;
  line: number;
}

const OPENING = /^\s*---[ \t]*\n/;
const CLOSING = /^---[ \t]*$/m;
const MAX_FRONTMATTER = 100_000;

export function parseHeader(path: string, content: string): Header | BrokenHeader {
  const text = content.includes("\r") ? content.replace(/\r\n?/g, "\n") : content;
  if (/\.ya?ml$/i.test(path)) {
    return { name: yamlValue(text, "name"), description: yamlValue(text, " {0,2}description") };
  }
  return /\.xml$/i.test(path) ? parseTaskHeader(text) : parseMarkdownHeader(text);
}

function parseMarkdownHeader(text: string): Header | BrokenHeader {
  const opening = OPENING.exec(text)?.[0];
  if (opening === undefined) return { description: describeBody(text) };

  const rest = text.slice(opening.length);
  const end = rest.slice(0, MAX_FRONTMATTER).search(CLOSING);
  if (end === -1) {
    const limit = rest.length > MAX_FRONTMATTER ? ` within ${MAX_FRONTMATTER} characters` : "";
    return { problem: `It has no closing "---"${limit}`, line: countLines(opening) - 1 };
  }
  const yaml = rest.slice(0, end);
  const fields = parseFields(yaml);
  if ("problem" in fields) {
    const problem = yaml.includes(":\u00A0") ? "A colon is followed by a no-break space (U+00A0)" : fields.problem;
    return { problem, line: countLines(opening + yaml.trimEnd().slice(0, fields.offset)) };
  }
  const { name, description } = fields.values;
  return { name: oneLine(name), description: oneLine(description) || describeBody(rest.slice(end)) };
}

/** BMAD 4 agents say `whenToUse` in a fenced block, and its tasks have only a title. */
function describeBody(body: string): string {
  return yamlValue(body, " {2}whenToUse") || oneLine(/^# (.*)/m.exec(body)?.[1]);
}

/** Parses only the lines of one key: workflow files are long, and models read them even when they are not valid YAML. */
function yamlValue(text: string, keyPattern: string): string {
  const entry = new RegExp(`^(?=( *))${keyPattern}:.*(?:\\n\\1 .*)*`, "m").exec(text)?.[0];
  if (entry === undefined) return "";
  const fields = parseFields(entry);
  return oneLine("values" in fields ? Object.values(fields.values)[0] : entry.slice(entry.indexOf(":") + 1));
}

function parseTaskHeader(xml: string): Header {
  const tag = /<(?:task|tool)\s[^<>]*/.exec(xml)?.[0] ?? "";
  const attribute = (name: string): string => oneLine(new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1]);
  return { description: attribute("description") || attribute("name"), internal: attribute("internal") === "true" };
}

/** Control characters go too, since this text ends up in terminals. */
function oneLine(value: unknown): string {
  return typeof value === "string" ? value.replace(/[\s\p{Cc}]+/gu, " ").trim() : "";
}

function countLines(text: string): number {
  return text.split("\n").length;
}
