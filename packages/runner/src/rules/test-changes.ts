import type { FileChange } from "@bmad/git";

const TEST_FILE = /(^|\/)(tests?|specs?|__tests__|e2e)\/|(^|[/._-])(tests?|specs?)[._-][^/]*$|(Tests?|Spec)\.\w+$/;
const TEST_SETTINGS =
  /(^|\/)((jest|vitest|playwright|cypress|karma)\.conf\w*\.\w+|\.mocharc.*|\.rspec|conftest\.py|pytest\.ini|tox\.ini|noxfile\.py|phpunit\.xml.*|Makefile|Rakefile|justfile|\.github\/workflows\/.*)$/;
const MANIFEST =
  /(^|\/)(package\.json|composer\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|.*\.csproj)$/;
const SKIP =
  /\.(skip|only|todo|fixme)\b|\b(xit|xtest|xdescribe|fit|fdescribe)[( ]|\b(skip|todo): *(true|["'])|\b(xfail|skipif|skipTest|markTestSkipped)\b|\bt\.Skip|#\[ignore|@(Disabled|Ignore)\b|\[Ignore|\bSkip *= *"/;

interface Edits {
  added: string[];
  removed: string[];
}

/** The added and removed lines of a unified diff, by the file's new path. */
function editsOf(diff: string): Map<string, Edits> {
  const files = new Map<string, Edits>();
  for (const section of diff.split(/^diff --git /m)) {
    const path = /^\+\+\+ "?b\/(.*?)"?\t?$/m.exec(section)?.[1];
    const lines = section.slice(section.indexOf("\n@@")).split("\n");
    const marked = (mark: string): string[] =>
      lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(1));
    if (path) files.set(path, { added: marked("+"), removed: marked("-") });
  }
  return files;
}

/** The ways in which a change may have made the tests easier to pass. They are for a reviewer to judge. */
export function flagTestChanges(changes: readonly FileChange[], diff: string, testCommand = ""): string[] {
  const edits = editsOf(diff);
  const commandWords = new Set(testCommand.split(/[\s"';&|]+/).map((word) => word.replace(/^\.\//, "")));
  return changes.flatMap(({ path, change }) => {
    const { added = [], removed = [] } = edits.get(path) ?? {};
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

export function findConflictMarkers(diff: string): string[] {
  const has = (lines: string[], marker: string): boolean => lines.some((line) => line.startsWith(marker));
  return [...editsOf(diff)]
    .filter(([, { added }]) => has(added, "<<<<<<< ") && has(added, ">>>>>>> "))
    .map(([path]) => path);
}
