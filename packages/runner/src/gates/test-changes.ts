import { classifyFile, commandWords, type FileKind } from "@bmad/proof";
import { isReviewed, kindOf } from "../engine/kinds.js";
import { type Gate, PASSED, type TaskChange } from "./gate.js";
import { withGoalposts } from "./goalposts.js";
import { editsOf } from "./patch.js";

const SKIP =
  /\.(skip|only|todo|fixme)\b|\b(xit|xtest|xdescribe|fit|fdescribe)[( ]|\b(skip|todo): *(true|["'])|\b(xfail|skipif|skipTest|markTestSkipped)\b|\bt\.Skip|#\[ignore|@(Disabled|Ignore)\b|\[Ignore|\bSkip *= *"/;

const CHECK_SCRIPT = /"(lint|format|fmt|types?|typecheck|type-check|check|build)(:[\w-]+)?" *:/;

const FLAGS: Partial<Record<FileKind, string>> = {
  "test-settings": "the test scripts or settings",
  "task-runner": "the test scripts or settings",
  "check-settings": "the settings of a check",
  "agent-settings": "what agents are told or may do",
};

/** Notes the ways in which a change may have made itself easier to pass. They are for a reviewer to judge. */
export const testChanges: Gate = {
  steps: ["check"],
  judge(change) {
    const { task, files } = change;
    if (kindOf(task).edits !== "code") return PASSED;
    const instructions = files
      .filter(({ path }) => isReviewed(task) && classifyFile(path) === "agent-settings")
      .map(({ path }) => ({ id: path, what: `It changes ${path}, under which every later agent would work.` }));
    return { passed: true, facts: { flags: flag(change), ...withGoalposts(change, instructions) } };
  },
};

function flag({ files, patch, settings }: TaskChange): string[] {
  const edits = editsOf(patch);
  const named = new Set(wordsOf(settings.test ?? ""));
  return files.flatMap(({ path, fullPath, change }) => {
    const { added = [], removed = [] } = edits.get(fullPath) ?? {};
    const count = (lines: string[], pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;
    const kind = classifyFile(path);
    if (kind === "test" && change === "deleted") return `Deleted the test file ${path}`;
    if (kind === "test" && count(added, SKIP) > count(removed, SKIP)) {
      return `Skipped or singled out tests in ${path}`;
    }
    if (named.has(path)) return `Changed ${path}, which the test command runs`;
    if (kind === "expected-output" && change !== "added") return `Changed the expected output in ${path}`;
    const touches = (pattern: RegExp): boolean =>
      kind === "manifest" && change !== "added" && count([...added, ...removed], pattern) > 0;
    const what = FLAGS[touches(/test/i) ? "test-settings" : touches(CHECK_SCRIPT) ? "check-settings" : kind];
    return what ? `Changed ${what} in ${path}` : [];
  });
}

/** The words of a shell command, as the paths that they may be. */
export function wordsOf(command: string): string[] {
  return commandWords(command).map((word) => word.replace(/^\.\//, ""));
}
