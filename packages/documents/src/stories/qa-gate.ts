import type { QaGate, SourceText } from "../model.js";
import { splitLines } from "../text/split-lines.js";
import { normalizeStoryId } from "./story-ids.js";

/** Reads by line, since the prose that agents put in these files is often invalid YAML. `undefined` if it is no gate. */
export function parseQaGate({ path, text }: SourceText): QaGate | undefined {
  const lines = splitLines(text);
  const index = lines.findIndex((line) => line.startsWith("gate:"));
  const named = lines.find((line) => line.startsWith("story:"))?.replace(/^story:[\s"']*/, "");
  const story = normalizeStoryId(named ?? "") ?? normalizeStoryId(path.slice(path.lastIndexOf("/") + 1));
  if (index < 0 || !story) return undefined;
  return { story, failed: /^gate:[\s"']*fail/i.test(lines[index] ?? ""), file: path, line: index + 1 };
}
