import { expect, test } from "vitest";
import { byFolder, detectCommands, withoutReport, withReports } from "../src/index.js";
import { codebase } from "./codebase.js";

const detect = (files) => detectCommands(codebase(files), "/p", { testReports: true });
const scripts = (all, more = {}) => ({ "package.json": { scripts: all, ...more } });
const short = (command) =>
  command
    ?.replaceAll(/NODE_OPTIONS="\$NODE_OPTIONS .*?\\""/g, "REPORT")
    .replaceAll(/--reporter=default --reporter=junit --outputFile.junit="[^"]*"/g, "REPORT");

test.each([
  [
    { test: "npm run lint && vitest run --coverage -c unit.ts src", lint: "eslint ." },
    "npm test -- REPORT",
    'npx vitest -c unit.ts REPORT --run --coverage.enabled=false "$@"',
  ],
  [
    { test: "npm run unit", unit: "cross-env TZ=UTC vitest" },
    "npm test -- -- --run REPORT",
    'TZ=UTC npx vitest REPORT --run --coverage.enabled=false "$@"',
  ],
  [
    { test: "c8 --100 node --import tsx --test test/*.ts && tsd" },
    "REPORT npm test",
    'REPORT node --import tsx --test "$@"',
  ],
  [{ pretest: "tsc", test: "node --test dist" }, "REPORT npm test", undefined],
  [
    { test: "node --test --test-reporter dot test" },
    'export PATH="$PWD/node_modules/.bin:$PATH" && REPORT node --test test',
    'REPORT node --test "$@"',
  ],
  [
    { test: "vitest run && npm run types", types: "tsc" },
    'export PATH="$PWD/node_modules/.bin:$PATH" && vitest run REPORT && npm run types',
    'npx vitest REPORT --run --coverage.enabled=false "$@"',
  ],
  [
    {
      test: "vitest run --hookTimeout 30000 --bail 1 --shard 1/2 --sequence.hooks stack --silent src/a --globals tests",
    },
    "npm test -- REPORT",
    'npx vitest --hookTimeout 30000 --shard 1/2 --sequence.hooks stack --silent --globals REPORT --run --coverage.enabled=false "$@"',
  ],
  [{ test: "node --test server" }, "REPORT npm test", 'REPORT node --test "$@"'],
  [{ test: "ava" }, "npm test", undefined],
  [{ test: "npm run test" }, "npm test", undefined],
])("gets a report out of the scripts %j", async (all, whole, some) => {
  const { test: command, testFiles } = await detect(scripts(all));
  expect([short(command), short(testFiles)]).toEqual([whole, some]);
});

test("has jest end although a test leaves a connection open", async () => {
  const { test: whole, testFiles } = await detect(scripts({ test: "jest" }));
  for (const command of [whole, testFiles]) expect(command).toContain(" --forceExit");
  expect(withoutReport(whole)).toBe("npm test");
});

test("asks jest for JUnit XML only where it has the package for it", async () => {
  expect((await detect(scripts({ test: "jest" }))).test).toContain("--json");
  expect((await detect(scripts({ test: "jest" }, { devDependencies: { "jest-junit": "1" } }))).test).toContain(
    "jest-junit",
  );
});

test("asks no package for a report unless all can write one", async () => {
  const files = { "api/pytest.ini": "", "api/setup.cfg": "", "web/package.json": { scripts: { test: "vitest" } } };
  const reports = expect.stringContaining("BMAD_JUNIT");
  expect(byFolder((await detect(files)).test)).toEqual({ api: reports, web: reports });
  const { test: command } = await detect({ ...files, "ui/package.json": { scripts: { test: "ava" } } });
  expect(byFolder(command)).toEqual({ api: "python3 -m pytest", ui: "npm test", web: "npm test" });
});

test.each([
  scripts({ test: "vitest run" }),
  scripts({ test: "mocha" }),
  scripts({ test: "bun test" }),
  scripts({ test: "vitest run", "test:e2e": "playwright test" }),
  scripts({ test: "node --test" }),
  scripts({ test: "jest" }, { devDependencies: { "jest-junit": "1" } }),
  { "package.json": {}, "pnpm-workspace.yaml": "", "a/package.json": { scripts: { test: "vitest run" } } },
  { "pytest.ini": "", "setup.cfg": "" },
  { "go.mod": "module a" },
  { "Cargo.toml": "" },
  { "pom.xml": "" },
])("shows the plain command to people (%#)", async (files) => {
  const { test: command } = await detect(files);
  expect(command).toContain("BMAD_JUNIT");
  expect(withoutReport(command)).toBe((await detectCommands(codebase(files), "/p")).test);
});

test("adds a report to suites that somebody else has named", async () => {
  const files = codebase({ "web/package.json": { scripts: { unit: "vitest run" } }, "api/pytest.ini": "" });
  const suites = [
    { folder: "web", command: "npm run unit" },
    { folder: "web", command: "npx playwright test" },
    { folder: "api", command: "uv run pytest -q" },
  ];
  const { test: command, testFiles } = await withReports(files, "/p", suites);
  expect(byFolder(command)).toEqual({
    web: [expect.stringMatching(/^npm run unit -- .*junit/), expect.stringMatching(/JUNIT.* npx playwright test/)],
    api: expect.stringMatching(/^uv run pytest -q .*--junitxml/),
  });
  expect(byFolder(testFiles).web).toEqual([
    expect.stringContaining('--passWithNoTests "$@"'),
    expect.stringContaining('--pass-with-no-tests "$@"'),
  ]);
});
