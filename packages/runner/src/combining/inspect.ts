// Whether a file that holds two sides' changes can stand. Git compares lines, and cannot tell what they mean.
import type { TextConflict } from "@bmad/git";
import { classifyFile } from "@bmad/proof";
import type { Parse } from "@bmad/syntax";
import { compareCode } from "./code.js";
import { compareData, readData } from "./data.js";
import { countNames, isKeyList } from "./names.js";

/** Why two sides' work cannot stand together, where conflict markers do not show it. */
export interface Clash {
  /** From the top of the repository. */
  path: string;
  reason: string;
}

export type Inspection =
  | { type: "clash"; reason: string }
  /** Nothing is lost, but the order of the two additions may matter. */
  | { type: "ordered" }
  | { type: "independent" };

const IGNORE_FILE = /(^|\/)\.\w*ignore$/;

/** For a file that git has merged without a conflict. */
export function findClash(parse: Parse, sides: TextConflict, merged: string): string | undefined {
  const inspection = compareData(sides, merged);
  if (inspection?.type === "clash") return inspection.reason;
  return findRepeat(parse, sides.path, [sides.ours, sides.theirs], merged);
}

/** For a conflict that `merged` settles by keeping what both sides added. */
export function inspectKept(parse: Parse, sides: TextConflict, merged: string): Inspection {
  const { path, ours, theirs } = sides;
  const reason = findRepeat(parse, path, [ours, theirs], merged);
  if (reason !== undefined) return { type: "clash", reason };
  const parsed = compareData(sides, merged) ?? compareCode(parse, sides, merged);
  if (parsed) return parsed;
  const isProse = classifyFile(path) === "document";
  const isSet = isKeyList(path) || (IGNORE_FILE.test(path) && !/^!/m.test(merged));
  return { type: isProse || isSet ? "independent" : "ordered" };
}

/** Names what `text` declares more than once, unless an `earlier` version of the file did so too. */
export function findRepeat(parse: Parse, path: string, earlier: readonly string[], text: string): string | undefined {
  const problem = readData(path, text)?.problem;
  if (problem !== undefined && earlier.every((each) => readData(path, each)?.problem === undefined)) return problem;
  const repeated = [...countNames(parse, path, text)].filter(([, count]) => count > 1);
  const before = repeated.length > 0 ? earlier.map((each) => countNames(parse, path, each)) : [];
  const [name] = repeated.find(([key, count]) => before.every((counts) => count > (counts.get(key) ?? 0))) ?? [];
  return name && `\`${name}\` is declared twice`;
}
