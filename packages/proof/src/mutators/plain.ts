// For a language with no grammar. These mutants need no knowledge of where an expression ends.
import { languageOf, mask } from "../source/mask.js";
import type { Edit, MutatorName } from "./mutator.js";

/** Lines on which a mutant would stop the file from loading, or a loop from ending. */
const OFF_LIMITS = /^\s*(import|from|package|use|for|while|require|source|@|#)\b|\b(require|import)\(|typeof /;
const OPPOSITES: Record<string, string> = {
  "===": "!==",
  "!==": "===",
  "==": "!=",
  "!=": "==",
  "<": ">=",
  ">": "<=",
  "<=": ">",
  ">=": "<",
  "+": "-",
  "-": "+",
  "*": "+",
};
const FLIPPED: Record<string, string> = { true: "false", false: "true" };

const PATTERNS: [MutatorName, RegExp, (text: string) => string | undefined][] = [
  ["literal", /(?<![\w.$&])(\d{1,15}(?![\w>])|(true|false)\b)/g, (text) => FLIPPED[text] ?? String(Number(text) + 1)],
  ["literal", /(["'])_{2,}\1(?! *:)/g, (text) => `${text.slice(0, -1)}~${text.slice(-1)}`],
  ["operator", /(?<=\S )([=!]==?|[<>]=?|[+*-])(?= )/g, (text) => OPPOSITES[text]],
];

/** `lines` count from 1. */
export function plainMutations(
  path: string,
  text: string,
  lines: ReadonlySet<number>,
): { mutator: MutatorName; line: number; edits: Edit[] }[] {
  const language = languageOf(path);
  if (!language) return [];
  const masked = mask(text, language);
  const patterns = PATTERNS.filter(([mutator]) => mutator === "literal" || language !== "data");
  let offset = 0;
  return text.split("\n").flatMap((line, index) => {
    const [from, code] = [offset, masked.slice(offset, offset + line.length)];
    offset += line.length + 1;
    if (!lines.has(index + 1) || OFF_LIMITS.test(code)) return [];
    return patterns.flatMap(([mutator, pattern, change]) =>
      [...code.matchAll(pattern)].flatMap(({ index: column, 0: match }) => {
        const [start, end] = [from + column, from + column + match.length];
        // In a shell script, `>` writes a file.
        const other = path.endsWith(".sh") && /^[<>]/.test(match) ? undefined : change(text.slice(start, end));
        return other ? { mutator, line: index + 1, edits: [{ start, end, text: other }] } : [];
      }),
    );
  });
}
