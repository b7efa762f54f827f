import { settleJson } from "./json.js";
import { settleSequence } from "./sequence.js";

export interface TextConflict {
  path: string;
  /** `undefined` if both sides made the file. */
  base: string | undefined;
  ours: string;
  theirs: string;
}

/** Past this many characters a file is generated or is data, and comparing its lines could take minutes. */
const MAX_LENGTH = 2_000_000;

/**
 * Keeps the lines that both sides only added, and different keys of a JSON file. Anything else gives `undefined`.
 * Whether the result means what both sides meant is for the caller to judge.
 */
export function settleText({ path, base, ours, theirs }: TextConflict): string | undefined {
  const unfit = (text: string): boolean => text.length > MAX_LENGTH || text.includes("\0");
  if ([base ?? "", ours, theirs].some(unfit)) return undefined;
  if (/\.jsonc?$/i.test(path)) return settleJson(base, ours, theirs);
  return base === undefined ? undefined : settleLines(base, ours, theirs);
}

function settleLines(base: string, ours: string, theirs: string): string | undefined {
  // Adding after a last line that has no line end would otherwise count as changing it.
  const lineEnd = /\r?\n/.exec(ours + theirs)?.[0] ?? "\n";
  const isOpen = (text: string): boolean => text !== "" && !text.endsWith("\n");
  const linesOf = (text: string): string[] => (isOpen(text) ? text + lineEnd : text).match(/[^\n]*\n/g) ?? [];
  const merged = settleSequence(linesOf(base), linesOf(ours), linesOf(theirs))?.join("");
  const staysOpen = isOpen(isOpen(base) === isOpen(ours) ? theirs : ours);
  return staysOpen ? merged?.replace(/\r?\n$/, "") : merged;
}
