// Linters and compilers share no report format, so their findings are read from the lines that they print.
import type { CommandResult } from "./command.js";

const FINDING = /\b(errors?|warn(ing)?s?|fail(ed|ure)?|fatal|missing|not found|cannot)\b|\.\w+[:(]\d+|[✖×✗]/i;
/** A count changes with every finding that comes or goes, and progress names files that are in order. */
const NOT_A_FINDING =
  /^[^:/]{0,25}(?<![\w,.])\d+ (problems?|errors?|warnings?|issues?|files?|offenses?)\b|^\W*(compiling|checking|linting|building|processing|transforming|ok) |^\s*[✓✔]/i;

/** A finding is the same one after its line has moved, and in another checkout. */
function identityOf(line: string): string {
  return line
    .replace(/(?<![\w.@~-])\/(?:[^\s/:'"]+\/)+/g, "")
    .replace(/\b[\da-f]{7,}\b|\d+(\.\d+)?( ?m?s\b)?/g, "0")
    .replace(/\s+/g, " ")
    .trim();
}

function linesOf({ output }: CommandResult): string[] {
  return output.split(/\r?\n/);
}

export function namesFile(line: string, paths: readonly string[]): boolean {
  return paths.some((path) => line.includes(path) || (path.includes(".") && line.includes(path.replace(/.*\//, ""))));
}

/** The findings that `after` prints more often than `before` does. `paths` are the files that differ between the two. */
export function newFindings(before: CommandResult, after: CommandResult, paths: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const id of linesOf(before).map(identityOf)) left.set(id, (left.get(id) ?? 0) + 1);
  return linesOf(after).filter((line) => {
    const id = identityOf(line);
    const count = left.get(id) ?? 0;
    left.set(id, count - 1);
    return count <= 0 && !NOT_A_FINDING.test(line) && (FINDING.test(line) || namesFile(line, paths));
  });
}
