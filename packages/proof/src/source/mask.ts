export type Language = "javascript" | "typescript" | "python" | "go-like" | "c-like" | "ruby" | "data";

const LANGUAGES: [Language, RegExp][] = [
  ["javascript", /\.([cm]?js|jsx)$/],
  ["typescript", /(?<!\.d)\.([cm]?ts|tsx)$/],
  ["python", /\.py$/],
  ["go-like", /\.(go|rs|swift)$/],
  ["c-like", /\.(java|kts?|scala|cs|php|c|cc|cpp|h|hpp|dart|vue|svelte|astro)$/],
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
