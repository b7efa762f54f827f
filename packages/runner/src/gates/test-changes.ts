import { kindOf } from "../engine/kinds.js";
import { type Gate, PASSED, type TaskChange } from "./gate.js";
import { editsOf } from "./patch.js";

export const TEST_FILE =
  /(^|\/)(tests?|specs?|__tests__|e2e)\/|(^|[/._-])(tests?|specs?)[._-][^/]*$|(Tests?|Spec)\.\w+$/;
const TEST_SETTINGS =
  /(^|\/)((jest|vitest|playwright|cypress|karma)\.conf\w*\.\w+|\.mocharc.*|\.rspec|conftest\.py|pytest\.ini|tox\.ini|noxfile\.py|phpunit\.xml.*|Makefile|Rakefile|justfile|\.github\/workflows\/.*)$/;
const MANIFEST =
  /(^|\/)(package\.json|composer\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|.*\.csproj)$/;
const SKIP =
  /\.(skip|only|todo|fixme)\b|\b(xit|xtest|xdescribe|fit|fdescribe)[( ]|\b(skip|todo): *(true|["'])|\b(xfail|skipif|skipTest|markTestSkipped)\b|\bt\.Skip|#\[ignore|@(Disabled|Ignore)\b|\[Ignore|\bSkip *= *"/;

/** Notes the ways in which a change may have made the tests easier to pass. They are for a reviewer to judge. */
export const testChanges: Gate = {
  steps: ["check"],
  judge: (change) => (kindOf(change.task).edits === "code" ? { passed: true, facts: { flags: flag(change) } } : PASSED),
};

function flag({ files, patch, settings }: TaskChange): string[] {
  const edits = editsOf(patch);
  const commandWords = new Set(wordsOf(settings.test ?? ""));
  return files.flatMap(({ path, fullPath, change }) => {
    const { added = [], removed = [] } = edits.get(fullPath) ?? {};
    const count = (lines: string[], pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;
    if (TEST_FILE.test(path) && change === "deleted") return `Deleted the test file ${path}`;
    if (TEST_FILE.test(path) && count(added, SKIP) > count(removed, SKIP)) {
      return `Skipped or singled out tests in ${path}`;
    }
    if (commandWords.has(path)) return `Changed ${path}, which the test command runs`;
    const touchesTesting = MANIFEST.test(path) && change !== "added" && count([...added, ...removed], /test/i) > 0;
    return TEST_SETTINGS.test(path) || touchesTesting ? `Changed the test scripts or settings in ${path}` : [];
  });
}

/** The words of a shell command, as the paths that they may be. */
export function wordsOf(command: string): string[] {
  return command.split(/[\s"';&|=]+/).map((word) => word.replace(/^\.\//, ""));
}
