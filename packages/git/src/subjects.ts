import { plainLine } from "@bmad/core";

/** What a commit does, before a team's pattern has shaped it. */
export interface Subject {
  /** As in Conventional Commits. */
  type: "feat" | "fix" | "docs" | "test" | "chore";
  title: string;
  /** A story's id or, for a commit that has none, its task's name. So a pattern never shows a gap. */
  story: string;
}

const MAX_TITLE = 120;
const ZERO_WIDTH_SPACE = "\u200B";
const REFERENCE_START =
  /(?<![a-z\d])@(?=\w)|[#!](?=\d)|\bGH-(?=\d)|\/(?:issues|pulls?)\/(?=\d)|\[(?=(?:skip|no)[ -]|\w+ skip\])/gi;

/** Reads the same, but a forge finds in it no mention, no issue to link or close, and no order to skip CI. */
export function withoutReferences(text: string): string {
  return text.replace(REFERENCE_START, `$&${ZERO_WIDTH_SPACE}`);
}

/** Fills in a pattern such as `{type}: {title} ({story})`. The pattern is the team's, and may refer to what it likes. */
export function formatSubject(pattern: string, { type, title, story }: Subject): string {
  const line = withoutReferences(plainLine(title, MAX_TITLE));
  const lower = line.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
  const values = new Map(Object.entries({ type, title: line, title_lower: lower, story }));
  return pattern.replace(/\{(\w+)\}/g, (whole, name: string) => values.get(name) ?? whole);
}

const CONVENTIONAL = /^(?:feat|fix|docs|style|refactor|perf|test|build|ci|chore|revert)(?:\([^)]*\))?!?: /;
const ENOUGH_COMMITS = 3;

/** The pattern that most of a history's subjects follow, if there is one. */
export function proposeSubjectPattern(subjects: readonly string[]): string | undefined {
  const isMost = (some: readonly string[], all: readonly string[]): boolean => some.length > all.length / 2;
  const typed = subjects.filter((subject) => CONVENTIONAL.test(subject));
  if (typed.length < ENOUGH_COMMITS || !isMost(typed, subjects)) return undefined;
  const lower = typed.filter((subject) => /^\p{Ll}/u.test(subject.replace(CONVENTIONAL, "")));
  return `{type}: {${isMost(lower, typed) ? "title_lower" : "title"}} ({story})`;
}
