import type { Scan } from "./scan.js";
import { withoutReport } from "./suites.js";

const MAX_TEXT = 300;

/** From a section's title to its facts: a label, and Markdown on one line. */
export type ContextSections = Record<string, Record<string, string | undefined>>;

function oneLine(text: string): string {
  const line = Array.from(text.replace(/[\s\p{Cc}]+/gu, " ").trim());
  return line.length > MAX_TEXT ? `${line.slice(0, MAX_TEXT).join("")}…` : line.join("");
}

/** The project's own words, which must not open a comment or a tag. */
function plain(text: string | undefined): string | undefined {
  return text && oneLine(text).replaceAll("<", "\\<");
}

function code(text: string): string {
  const line = text.replace(/\p{Cc}+/gu, " ");
  const fence = "`".repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `\`${line}\``;
}

function list(items: (string | undefined)[], limit = 12, separator = ", "): string | undefined {
  const known = [...new Set(items.filter((item) => item !== undefined))];
  const rest = known.length > limit ? [`and ${known.length - limit} more`] : [];
  return [...known.slice(0, limit), ...rest].join(separator) || undefined;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function factsOf(scan: Scan): ContextSections {
  return { Identity: identity(scan), Architecture: architecture(scan), "Current State": currentState(scan) };
}

function identity({ name, description, type, stack, commands, packages }: Scan): ContextSections[string] {
  const own = new Set(packages.map((each) => each.name));
  const outside = packages.flatMap(({ dependencies }) => dependencies).filter((each) => !own.has(each));
  return {
    Project: plain(name),
    Purpose: plain(description),
    Type: type,
    Stack: list([stack.language, stack.framework, stack.database, ...stack.additional]),
    Dependencies: list(outside.map(code), 20),
    "Set up with": commands.setup && code(commands.setup),
    "Test with": commands.test && code(withoutReport(commands.test)),
  };
}

function architecture({
  folders,
  packages,
  languages,
  stack,
  tests,
  tools,
  documents,
  history,
}: Scan): ContextSections[string] {
  const members = packages.filter(({ path }) => path !== "");
  const where = list(
    tests.folders.map((folder) => code(`${folder}/`)),
    5,
  );
  const testFiles =
    tests.files > 0 ? `${counted(tests.files, "file")} ${where ? `in ${where}` : "beside the code"}` : undefined;
  return {
    Structure: list(
      folders.map(({ name, count }) => `${code(`${name}/`)} (${counted(count, "file")})`),
      20,
    ),
    Packages: list(
      members.map(({ path, language }) => `${code(path)} (${language})`),
      30,
    ),
    Languages: list(
      languages.map(({ name, count }) => `${name} (${counted(count, "file")})`),
      5,
    ),
    Tests: list([stack.testing, testFiles]),
    Tooling: list([...tools, history?.conventional ? "Conventional Commits" : undefined]),
    Documents: list(documents.map(({ path, title }) => code(path) + (title ? ` (${plain(title)})` : ""))),
  };
}

function currentState({ history }: Scan): ContextSections[string] {
  const progress = { Progress: "run `bmad-swarm status`" };
  if (!history) return progress;
  const { commits, authors, from, to, active, subjects } = history;
  return {
    ...progress,
    "Recent history": `${counted(commits, "commit")} by ${counted(authors, "author")}, ${from} to ${to}`,
    "Most changed": list(active.map(({ name, count }) => `${code(`${name}/`)} (${counted(count, "commit")})`)),
    "Latest commits": list(subjects.map(plain), 5, "; "),
  };
}
