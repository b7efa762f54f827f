import type { Change, ChangedFile } from "./model.js";
import { withOldSettings } from "./settings.js";
import { languageOf } from "./source/mask.js";
import { declaresTests } from "./source/test-text.js";

const TEST_NAME = /[._](test|spec)\.\w+$|(^|\/)test_[^/]*\.py$|(Tests?|Spec|IT)\.(java|kt|scala|cs|php|swift)$/;
const MAYBE_TEST_NAME = /(^|[/-])(tests?|spec)(-[^/]*)?\.\w+$/;
const TEST_FOLDER = /(^|\/)(tests?|specs?|__tests__|e2e|[^/]+\.Tests)\/|^testing\//;
const SUPPORT =
  /(^|\/)(__snapshots__|__mocks__|__fixtures__|fixtures?|testdata)\/|\.(snap|snapshot)$|\.(test-d|tst)\.ts$/;
const SETTINGS =
  /(^|\/)((jest|vitest|playwright|karma)\.(conf|setup|workspace)[\w.]*|setupTests\.\w+|\.mocharc.*|\.rspec|conftest\.py|pytest\.ini|phpunit\.xml.*|nextest\.toml)$/;
const MANIFEST =
  /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|[\w-]+\.lockb?|composer\.json|pyproject\.toml|setup\.(cfg|py)|tox\.ini|Pipfile|[\w-]*requirements[\w.-]*\.txt|Cargo\.toml|go\.(mod|sum)|Gemfile|pom\.xml|(build|settings)\.gradle(\.kts)?|[^/]*\.csproj|tsconfig[\w.]*\.json|swarm\.yaml|\.gitignore|\.npmrc)$/;
const DOCUMENT =
  /\.(md|mdx|rst|adoc)$|(^|\/)(README|CHANGE(LOG|S)|LICEN[SC]E|AUTHORS|NEWS)(\.txt)?$|^docs?\/.*\.(txt|png|svg|jpe?g|gif)$/i;
const INLINE_TESTS = /^(#\[cfg\(test\)]\s*mod \w+ *\{|if \(import\.meta\.vitest\))/m;

/** What each changed file is to the tests. */
export interface Roles {
  /** Those that a runner can be given. */
  tests: ChangedFile[];
  /** Fixtures, snapshots and helpers. */
  support: ChangedFile[];
  /** What decides how tests run. */
  settings: ChangedFile[];
  manifests: ChangedFile[];
  documents: ChangedFile[];
  code: ChangedFile[];
}

export function rolesOf({ files, commands }: Change): Roles {
  const words = new Set(`${commands.test} ${commands.testFiles ?? ""}`.split(/[\s"';&|]+/));
  if (words.has("make")) words.add("./Makefile");
  const roles: Roles = { tests: [], support: [], settings: [], manifests: [], documents: [], code: [] };
  for (const file of files) roles[roleOf(file, words)].push(file);
  return roles;
}

function roleOf(file: ChangedFile, commandWords: Set<string>): keyof Roles {
  const { path, after, before } = file;
  const text = after ?? before ?? "";
  const isSource = (languageOf(path) ?? "data") !== "data";
  if (SETTINGS.test(path) || (/(^|\/)vite\.config\.\w+$/.test(path) && /\btest:/.test(text))) return "settings";
  if (SUPPORT.test(path)) return "support";
  if (isSource && TEST_NAME.test(path)) return "tests";
  if (TEST_FOLDER.test(path)) return isSource && declaresTests(text) ? "tests" : "support";
  if (isSource && MAYBE_TEST_NAME.test(path) && (declaresTests(text) || /^assert\b/m.test(text))) return "tests";
  const isRun = commandWords.has(`./${path}`) || (commandWords.has(path) && /[./]/.test(path));
  if (isRun && !MANIFEST.test(path)) return "settings";
  if (MANIFEST.test(path)) return withOldSettings(file) === undefined ? "manifests" : "settings";
  return DOCUMENT.test(path) ? "documents" : "code";
}

/** Whether a changed file's text is looked at. */
export function needsText(path: string): boolean {
  return !/[.-]lock\b/.test(path) && (languageOf(path) !== undefined || MANIFEST.test(path));
}

export function isManifest(path: string): boolean {
  return MANIFEST.test(path);
}

/** A source file's code, and the tests that it ends in, as in Rust. */
export function splitInline(text = ""): { code: string; tests: string } {
  const at = INLINE_TESTS.exec(text)?.index ?? text.length;
  return { code: text.slice(0, at), tests: text.slice(at) };
}
