// What a file is to the tests, the checks and the agents. Every gate asks here, so that no two can disagree.

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"));
/** Matches a file of one of these names in any folder. */
const named = (...names: RegExp[]): RegExp => new RegExp(`(^|/)(${anyOf(...names).source})$`);

const SOURCE =
  /\.([cm]?[jt]s|[jt]sx|py|go|rs|swift|java|kts?|scala|cs|php|c|cc|cpp|h|hpp|dart|vue|svelte|astro|rb|exs?|sh)$/;
const TEST_NAME = anyOf(
  /[._](test|spec)\.\w+$|[.-](e2e|e2e-spec|cy)\.[cm]?[jt]sx?$|(^|\/)(test_[^/]*|tests)\.py$/,
  /(Tests?|Spec|IT)\.(java|kt|scala|cs|php|swift)$/,
);
const MAYBE_TEST_NAME = /(^|[/-])(tests?|spec)(-[^/]*)?\.\w+$/;
const TEST_FOLDER =
  /^(?:.*?\/)??(?:tests?|specs?|__tests__|e2e|cypress|[^/]+\.(?:Unit|Integration)?Tests)(?=\/)|^testing(?=\/)/;
const HELPER = anyOf(
  /(^|\/)(__mocks__|__fixtures__|fixtures?|testdata|test[-_]?(utils?|helpers?|support))\//,
  /\.(test-d|tst)\.ts$|(^|\/)test[-_.]?([Uu]tils?|[Hh]elpers?)\.\w+$/,
);
/** Products have fixtures and specifications too, and keep them among their sources. */
const PRODUCT_FOLDER = /(^|\/)(src|lib|app)\/(.*\/)?(fixtures?|specs?)\//;
const EXPECTED_OUTPUT = anyOf(
  /(^|\/)(__(file_|image_)?snapshots__|[^/]*-snapshots|goldens?|approvals)\//,
  /\.(snap|snapshot|golden|ambr|expected)$|\.(approved|verified|expected|golden)\.\w+$/,
);
/** Only among tests, or for a file that is not code. */
const MAYBE_EXPECTED_OUTPUT = /(^|\/)(snapshots|expected|baselines)([/._-])/;
const TEST_SETTINGS = named(
  /(jest|vitest|playwright|cypress|karma)[.-](conf|setup|workspace|e2e)[\w.-]*|setupTests\.\w+|\.mocharc.*|\.rspec/,
  /conftest\.py|pytest\.ini|noxfile\.py|phpunit\.xml.*|nextest\.toml|bunfig\.toml|[^/]*\.runsettings/,
);
const CHECK_SETTINGS = named(
  /\.(eslint|prettier|stylelint|oxlint|oxfmt|markdownlint)(rc.*|ignore)|(eslint|prettier|stylelint|oxlint)\.config\.\w+/,
  /biome\.jsonc?|\.?knip\.\w+|[jt]sconfig[\w.-]*\.json|\.editorconfig|\.ignore|\.pre-commit-config\.yaml/,
  /\.?ruff\.toml|\.flake8|\.?pylintrc|\.?mypy\.ini|pyrightconfig\.json|\.golangci\.\w+|staticcheck\.conf/,
  /\.?(clippy|rustfmt)\.toml|\.rubocop[\w-]*\.yml|phpstan[\w.-]*\.neon.*|checkstyle[\w-]*\.xml|\.globalconfig/,
);
const TASK_RUNNER = named(
  /(GNUm|M|m)akefile|Rakefile|[Jj]ustfile|Taskfile\.ya?ml|\.github\/workflows\/.*|\.gitlab-ci\.yml/,
);
const LOCKFILE = named(
  /[\w.-]+\.lockb?|(package|pnpm)-lock\.(json|yaml)|npm-shrinkwrap\.json|packages\.lock\.json|go\.(work\.)?sum/,
  /gradle\.lockfile|Package\.resolved/,
);
const MANIFEST = named(
  /package\.json|pnpm-workspace\.yaml|\.(npm|yarn)rc.*|deno\.jsonc?|composer\.json|Gemfile|[^/]*\.gemspec|mix\.exs/,
  /pyproject\.toml|setup\.(cfg|py)|tox\.ini|Pipfile|[\w-]*requirements[\w.-]*\.txt|Cargo\.toml|go\.(mod|work)/,
  /pom\.xml|[^/]*\.gradle(\.kts)?|[^/]*\.(csproj|slnx?)|Directory\.\w+\.props|pubspec\.yaml|\.git(modules|ignore)/,
);
const DOCUMENT =
  /\.(md|mdx|rst|adoc)$|(^|\/)(README|CHANGE(LOG|S)|LICEN[SC]E|AUTHORS|NEWS)(\.txt)?$|^docs?\/.*\.(txt|png|svg|jpe?g|gif)$/i;

/** The files and folders from which a coding agent takes its instructions, tools and permissions. */
export const AGENT_SETTINGS: readonly string[] = [
  ".claude",
  ".opencode",
  ".codex",
  ".gemini",
  ".agents",
  ".mcp.json",
  "opencode.json",
  "opencode.jsonc",
  "CLAUDE.md",
  "CLAUDE.local.md",
  "AGENTS.md",
  "AGENTS.override.md",
  "GEMINI.md",
];
const SWARM_SETTINGS = /^(swarm\.(yaml|lock)$|overrides\/agents\/)/;

export type FileKind =
  /** A file that a test runner can be given. */
  | "test"
  /** A helper, a mock or an input of tests. */
  | "test-support"
  /** A snapshot or golden file, which tests compare results with. */
  | "expected-output"
  | "test-settings"
  /** The settings or ignore file of a linter, formatter or type checker. */
  | "check-settings"
  /** A Makefile, a CI workflow or the like, which may run tests and checks. */
  | "task-runner"
  | "manifest"
  | "lockfile"
  | "agent-settings"
  | "swarm-settings"
  | "document"
  | "code";

const DECLARES_TESTS =
  /^\s*(await )?((t\.|Deno\.)?(test|it|describe|suite|context)(\.\w+)*[ (`]|(async )?def test|class Test|func Test|@Test\b|#\[(\w+::)?test|\[(Fact|Theory|Test)|RSpec\.)/m;

/**
 * `path` is relative to the project, with `/`. The text settles what the name leaves open: without it, any source file in a
 * folder of tests counts as a test.
 */
export function classifyFile(path: string, text?: string): FileKind {
  // A file system that ignores case gives an agent `agents.md` too.
  const parts = path.toLowerCase().split("/");
  const isFor = (name: string): boolean =>
    name.endsWith(".md") && parts.length > 1 ? path.endsWith(`/${name}`) : parts.includes(name.toLowerCase());
  if (AGENT_SETTINGS.some(isFor)) return "agent-settings";
  if (SWARM_SETTINGS.test(path)) return "swarm-settings";
  if (TEST_SETTINGS.test(path) || (/(^|\/)vite\.config\.\w+$/.test(path) && /\btest:/.test(text ?? ""))) {
    return "test-settings";
  }
  if (EXPECTED_OUTPUT.test(path)) return "expected-output";
  if (!HELPER.test(path)) {
    if (LOCKFILE.test(path)) return "lockfile";
    if (MANIFEST.test(path)) return "manifest";
    if (CHECK_SETTINGS.test(path)) return "check-settings";
    if (TASK_RUNNER.test(path)) return "task-runner";
  }
  return testKindOf(path, text) ?? (DOCUMENT.test(path) ? "document" : "code");
}

function testKindOf(path: string, text: string | undefined): FileKind | undefined {
  const isSource = isSourceFile(path);
  const outsideProduct = path.replace(PRODUCT_FOLDER, "$1$2/$3");
  const isHelper = HELPER.test(outsideProduct);
  const isAmongTests = isHelper || TEST_FOLDER.test(outsideProduct);
  if (!isSource) {
    if (MAYBE_EXPECTED_OUTPUT.test(path) && !DOCUMENT.test(path)) return "expected-output";
    // A folder named `specs` often holds the plan.
    const isPlan = DOCUMENT.test(path) && /(^|\/)specs?$/.test(testFolderOf(path) ?? "");
    return (isAmongTests && !isPlan) || HELPER.test(path) ? "test-support" : undefined;
  }
  if (isHelper) return "test-support";
  if (TEST_NAME.test(path)) return "test";
  const declaresTests = text !== undefined && DECLARES_TESTS.test(text);
  if (isAmongTests) return text === undefined || declaresTests ? "test" : "test-support";
  if (TEST_FOLDER.test(path)) return declaresTests ? "test" : undefined;
  return MAYBE_TEST_NAME.test(path) && (declaresTests || /^assert\b/m.test(text ?? "")) ? "test" : undefined;
}

/** Whether it is written in a programming language. */
export function isSourceFile(path: string): boolean {
  return SOURCE.test(path);
}

/** The outermost folder of tests that holds the file. */
export function testFolderOf(path: string): string | undefined {
  return TEST_FOLDER.exec(path)?.[0];
}
