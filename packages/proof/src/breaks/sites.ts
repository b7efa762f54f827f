import { bracketEnd, expressionEnd, type Language } from "../source/mask.js";
import { WRONG_VALUE } from "./wrong-value.js";

interface Edit {
  at: number;
  remove?: number;
  insert: string;
}

/** One place where the code can be made wrong. */
export interface Site {
  start: number;
  end: number;
  edits: Edit[];
}

interface Source {
  text: string;
  masked: string;
  language: Language;
}

type Finder = (source: Source) => Site[];

/** Lines on which a break would stop the file from loading, or a loop from ending. */
const HANDS_OFF =
  /^\s*(import|from|package|use|for|while|type|@|#)\b|\b(require|import)\(|\bfrom ['"]|__(name|all|slots)__|typeof /;
const OPPOSITES: Record<string, string> = {
  "===": "!==",
  "!==": "===",
  "==": "!=",
  "!=": "==",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
  "+": "-",
  "-": "+",
  "*": "+",
  "/": "/ 2 /",
  "+=": "-=",
  "-=": "+=",
  "&&": "||",
  "||": "&&",
  and: "or",
  or: "and",
};
const ASSIGNMENT =
  /^[ \t]*(?:export )?(?:(?:const|let|var) )?[\w$.#]+(?:\[[^\]\n]*])*(?:: [^=\n]+)? =\s+(?!.*,[ \t\r]*$)/gm;
const ARROW = /^(?:async )?(?:<[^>\n]*>)?(?:\([^\n]*?\)(?:: [^=\n]+)?|[\w$]+) =>\s*/;

function each({ masked }: Source, pattern: RegExp, site: (start: number, end: number) => Site | undefined): Site[] {
  return [...masked.matchAll(pattern)].flatMap(({ index, 0: match }) => {
    const lineEnd = masked.indexOf("\n", index);
    const line = masked.slice(masked.lastIndexOf("\n", index) + 1, lineEnd < 0 ? undefined : lineEnd);
    return (HANDS_OFF.test(line) ? undefined : site(index, index + match.length)) ?? [];
  });
}

function wrap(start: number, end: number, before: string, after: string): Site {
  return {
    start,
    end,
    edits: [
      { at: start, insert: before },
      { at: end, insert: after },
    ],
  };
}

function replace(start: number, end: number, insert: string): Site {
  return { start, end, edits: [{ at: start, remove: end - start, insert }] };
}

function wrongValue({ masked, language }: Source, start: number): Site | undefined {
  const prefix = WRONG_VALUE[language];
  const end = expressionEnd(masked, start, language);
  return prefix && end > start ? wrap(start, end, ` ${prefix}`, "))") : undefined;
}

const results: Finder = (source) => [
  ...each(source, /(?<![.\w$])(return|yield)\b[ \t]*(?=[^\s:*])(?!from )/g, (_, end) => wrongValue(source, end)),
  ...each(source, ASSIGNMENT, (_, end) => {
    const head = ARROW.exec(source.masked.slice(end, end + 500))?.[0];
    return head && source.masked.charAt(end + head.length) !== "{" ? wrongValue(source, end + head.length) : undefined;
  }),
];

const values: Finder = (source) =>
  each(source, ASSIGNMENT, (start, end) =>
    /exports/.test(source.masked.slice(start, end)) ? undefined : wrongValue(source, end),
  );

const errors: Finder = (source) => {
  const { masked, language } = source;
  if (language === "python") {
    return each(source, /\braise\b/g, (start) => replace(start, expressionEnd(masked, start, language), "pass"));
  }
  const insert = language === "c-like" ? "if (false) throw" : "void";
  return each(source, /(?<![.\w$])throw\b/g, (start, end) => replace(start, end, insert));
};

const constants: Finder = (source) =>
  each(source, /(?<![\w.$])(\d{1,15}(\.\d+)?(?![\w.])|([Tt]rue|[Ff]alse)\b)/g, (start, end) => {
    const word = source.text.slice(start, end);
    const flipped = { true: "false", false: "true", True: "False", False: "True" }[word];
    return replace(start, end, flipped ?? word.replace(/^\d+/, (whole) => String(Number(whole) + 1)));
  });

const texts: Finder = (source) => {
  const { text, masked, language } = source;
  const quoted = language.endsWith("script") ? /(["'`/])_+\1/g : /(["'])_+\1/g;
  return each(source, quoted, (start, end) => {
    const isKey =
      /^ *:/.test(masked.slice(end, end + 4)) && /[{,\n]\s*$/.test(masked.slice(Math.max(start - 80, 0), start));
    const isCharacter = language.endsWith("-like") && masked.charAt(start) === "'" && end - start <= 4;
    if (isKey || isCharacter || text.startsWith("use ", start + 1)) return undefined;
    return { start, end, edits: [{ at: end - 1, insert: "~" }] };
  });
};

const calls: Finder = (source) => {
  const { masked, language } = source;
  if (!WRONG_VALUE[language]) return [];
  return each(source, /(?<=^[ \t]*)(await )?(?!super\b)[\w$#]+(\.[\w$#]+)*\(/gm, (start) => {
    const end = expressionEnd(masked, start, language);
    const isStatement =
      !/[(,[=?&|+>]\s*$/.test(masked.slice(Math.max(start - 200, 0), start)) && masked.charAt(end - 1) === ")";
    return isStatement ? wrap(start, end, language === "python" ? "0 and " : "false && ", "") : undefined;
  });
};

const conditions: Finder = (source) => {
  const { masked, language } = source;
  if (language === "python") {
    return each(source, /(?<=^[ \t]*(el)?if )\S.*(?=:[ \t\r]*$)/gm, (start, end) => wrap(start, end, "not (", ")"));
  }
  if (language === "go-like") {
    return each(source, /(?<=\bif )(?!let )[^;{\n]+(?= \{)/g, (start, end) => wrap(start, end, "!(", ")"));
  }
  return each(source, /(?<=\bif ?)\(/g, (start) => wrap(start, bracketEnd(masked, start), "(!", ")"));
};

const operators: Finder = (source) =>
  each(source, /(?<=\S )([=!]==?|[<>+-]=?|[*/]|&&|\|\||and|or)(?=\s)/g, (start, end) => {
    const opposite = OPPOSITES[source.masked.slice(start, end)];
    return opposite && source.language !== "data" ? replace(start, end, opposite) : undefined;
  });

export const WRONG_RESULT = "another return value";
export const NO_ERROR = "no error raised";

/** Each way to break code, by the words for it, with the likeliest to be noticed first. */
export const FINDERS: Record<string, Finder> = {
  [WRONG_RESULT]: results,
  [NO_ERROR]: errors,
  "another constant": constants,
  "a flipped condition": conditions,
  "another text": texts,
  "another operator": operators,
  "a call left out": calls,
  "another value assigned": values,
};
