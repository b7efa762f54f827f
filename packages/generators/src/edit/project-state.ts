import { splitBom } from "@bmad/core";
import { isMap, isNode, parseDocument, stringify, type YAMLMap } from "yaml";
import { lineAt, lineEndingOf } from "../text.js";
import { ContentError } from "./content-error.js";

const VERSION = 1;
const HEADING = `# The project's state, for people and agents to read. bmad-swarm refreshes its own keys and keeps any that you add.
# The phase is a copy: \`bmad-swarm status\` works out the real one from the artifacts.
version: ${VERSION}
`;

type Scalar = string | number | boolean | null;

export interface ProjectState {
  name?: string | undefined;
  /** `null` before the first artifact. */
  phase: string | null;
  /** Any other top-level key. One that is `undefined` is left as it is. */
  [key: string]: Scalar | Scalar[] | Record<string, Scalar> | undefined;
}

/** Sets top-level keys of `project.yaml`. Other keys, comments and line endings stay as they are. */
export function updateProjectState(text: string | undefined, state: ProjectState): string {
  const [bom, body] = splitBom(text?.trim() ? text : HEADING);
  let updated = body;
  for (const [key, value] of Object.entries(state)) {
    if (value !== undefined) updated = setKey(updated, key, value);
  }
  return bom + updated;
}

function parseState(text: string): YAMLMap | null {
  const { errors, contents } = parseDocument(text, { prettyErrors: false });
  const refuse = (message: string, offset: number, hint: string): ContentError =>
    new ContentError("invalid-project-state", `project.yaml ${message}`, { line: lineAt(text, offset), hint });
  const remedy = "Correct the file, or delete it to have it written afresh.";
  if (errors[0]) throw refuse(`is not valid YAML: ${errors[0].message}`, errors[0].pos[0], remedy);
  if (contents === null) return null;
  if (!isMap(contents) || contents.flow) throw refuse('is not a list of "key: value" lines.', 0, remedy);
  const version: unknown = (contents as YAMLMap).get("version");
  if (typeof version === "number" && version > VERSION) {
    throw refuse(`has version ${version}, and this program writes ${VERSION}.`, 0, "Upgrade bmad-swarm.");
  }
  return contents;
}

function setKey(text: string, key: string, value: unknown): string {
  const eol = lineEndingOf(text);
  // On one line, so that it fits wherever the old value stood.
  const inline = typeof value === "object" || (typeof value === "string" && value.includes("\n"));
  const source = inline ? JSON.stringify(value) : stringify(value, { lineWidth: 0 }).trimEnd();
  const pair = parseState(text)?.items.find((item) => String(item.key) === key);
  if (!isNode(pair?.key) || !pair.key.range) {
    return `${text}${text.endsWith("\n") ? "" : eol}${key}: ${source}${eol}`;
  }
  const keyEnd = pair.key.range[1];
  const valueEnd = (isNode(pair.value) && pair.value.range?.[1]) || keyEnd;
  const end = text.slice(0, valueEnd).trimEnd().length;
  return `${text.slice(0, keyEnd)}: ${source}${text.slice(end)}`;
}
