export type Language = "javascript" | "typescript" | "python" | "go-like" | "c-like" | "ruby" | "data";

const LANGUAGES: [Language, RegExp][] = [
  ["javascript", /\.([cm]?js|jsx)$/],
  ["typescript", /(?<!\.d)\.([cm]?ts|tsx)$/],
  ["python", /\.py$/],
  ["go-like", /\.(go|rs|swift)$/],
  ["c-like", /\.(java|kts?|scala|cs|php|c|cc|cpp|h|hpp|dart|vue|svelte)$/],
  ["ruby", /\.(rb|exs?|sh)$/],
  ["data", /\.(json|ya?ml|toml)$/],
];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(([, extension]) => extension.test(path))?.[0];
}

const QUOTED = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const SLASHED = /\/\/.*|\/\*[^]*?\*\/|`(?:\\[^]|[^`\\])*`/.source;
const REGEX = /\/(?<=(?:[=(,:!&|?;{[]|=>|return)\s{0,40}\/)(?:\\.|\[(?:\\.|[^\]\\\n])*]|[^/\\\n[])+\//.source;
const HASHED = `#.*|"""[^]*?"""|'''[^]*?'''|${QUOTED}`;
const TOKENS: Record<Language, string> = {
  javascript: `${SLASHED}|${QUOTED}|${REGEX}`,
  typescript: `${SLASHED}|${QUOTED}|${REGEX}`,
  // A lone quote may begin a Rust lifetime.
  "go-like": `${SLASHED}|${/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/.source}`,
  "c-like": `${SLASHED}|${QUOTED}`,
  python: HASHED,
  ruby: HASHED,
  data: HASHED,
};

/** The same length of text, with comments blanked and the inside of each literal filled, so that patterns see only code. */
export function mask(text: string, language: Language): string {
  return text.replace(new RegExp(TOKENS[language], "g"), (token) => {
    if (/^(#|\/[/*])/.test(token)) return token.replace(/[^\n]/g, " ");
    const quote = /^("""|''')/.test(token) ? "`" : token.charAt(0);
    return quote + "_".repeat(token.length - 2) + quote;
  });
}

/** The index after the bracket that closes the one at `start`. */
export function bracketEnd(masked: string, start: number): number {
  let depth = 0;
  for (let at = start; at < masked.length; at++) {
    if ("([{".includes(masked.charAt(at))) depth++;
    else if (")]}".includes(masked.charAt(at)) && --depth === 0) return at + 1;
  }
  return masked.length;
}

/** The index after the expression that begins at `start` and runs to the end of its statement. */
export function expressionEnd(masked: string, start: number, language: Language): number {
  let end = start;
  for (let at = start; at < masked.length; at++) {
    const character = masked.charAt(at);
    if (";)]}".includes(character)) break;
    if (character === "\n" && !continues(masked, end, at, language)) break;
    if ("([{".includes(character)) at = bracketEnd(masked, at) - 1;
    if (/\S/.test(character)) end = at + 1;
  }
  return end;
}

function continues(masked: string, end: number, lineEnd: number, language: Language): boolean {
  const last = masked.slice(Math.max(end - 2, 0), end);
  if (language === "python") return last.endsWith("\\");
  return /([?:&|=,*]|=>| [+-])$/.test(last) || /^\s*([.?:&|*]|[+-] )/.test(masked.slice(lineEnd, lineEnd + 200));
}
