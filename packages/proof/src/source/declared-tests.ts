import type { ChangedFile } from "../model.js";
import { ID_SEPARATOR, isOfFile } from "../reports/outcomes.js";
import { addedLines, indentOf, linesOf } from "./lines.js";
import { DECLARATION, nameIn } from "./test-text.js";

const GROUP = /^\s*(await )?((test\.)?(describe|suite|context)\b|class )/;
const MARK = /^\s*(@|#\[)/;
/** A title that is filled in as the test runs. */
const TEMPLATE = /\$\{|%[sdifjop#]|\$\w/;

export interface DeclaredTest {
  path: string;
  title: string;
  /** The titles of the groups around it. */
  groups: string[];
  /** Without its title and its layout. */
  body: string;
  /** Those that the change adds. */
  newLines: string[];
}

/** The tests in one version of a file. They are found by indentation, which serves every language. */
export function declaredTests(file: ChangedFile, side: "before" | "after"): DeclaredTest[] {
  const text = file[side] ?? "";
  const lines = linesOf(text);
  const added = side === "after" ? addedLines(file.before ?? "", text) : new Set<number>();
  const groups: { title: string; end: number }[] = [];
  return lines.flatMap((line, at): DeclaredTest | [] => {
    if (!DECLARATION.test(line)) return [];
    const start = MARK.test(line) ? lines.findIndex((each, index) => index > at && !MARK.test(each)) : at;
    const title = /^\s*class (\w+)/.exec(line)?.[1] ?? nameIn(lines[start] ?? "");
    if (title === undefined) return [];
    const isOutside = (each: string): boolean =>
      each !== "" && indentOf(each) <= indentOf(line) && !/^\s*\).*[:{]$/.test(each);
    const next = lines.findIndex((each, index) => index > start && isOutside(each));
    const end = next < 0 ? lines.length : next;
    if (GROUP.test(line)) {
      groups.push({ title, end });
      return [];
    }
    const own = lines.slice(at, end);
    return {
      path: file.path,
      title,
      groups: groups.filter((group) => group.end > at).map((group) => group.title),
      body: own
        .join("")
        .replace(title, "")
        .replace(/[\s"'`;]/g, ""),
      newLines: own.filter((each, index) => each !== "" && added.has(at + index)),
    };
  });
}

/** Whether the id is that test's. A runner may put its groups before its title with spaces, and parameters after it. */
export function hasId({ path, title, groups }: DeclaredTest, id: string): boolean {
  const whole = `${ID_SEPARATOR}${id}`;
  const names = [title, [...groups, title].join(" ")].map((name) => ID_SEPARATOR + name.replace(/\s+/g, " "));
  return (
    names.some((name) => whole.endsWith(name) || whole.replace(/\[.*]$|\(\)$/s, "").endsWith(name)) &&
    groups.every((group) => TEMPLATE.test(group) || id.includes(group)) &&
    isOfFile(id, path) !== false
  );
}
