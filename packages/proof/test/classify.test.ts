import { expect, test } from "vitest";
import { classifyFile } from "../src/index.js";

const KINDS = {
  test: "a.test.ts src/a.spec.tsx pkg/a_test.go test_a.py app/tests.py ATest.java test/app.e2e-spec.ts tests/a.js src/spec/a.spec.ts",
  "test-support":
    "tests/data.json fixtures/a.js test/fixtures/package.json src/__mocks__/db.ts src/fixtures/a.json src/test-utils.tsx tests/fixtures/a.test.js",
  "expected-output": "golden/add.txt src/__snapshots__/a.snap testdata/a.golden tests/expected/a.json A.verified.txt",
  "test-settings": "vitest.config.ts web/jest.setup.js tests/conftest.py .mocharc.yml",
  "check-settings": ".eslintignore web/eslint.config.mjs tsconfig.app.json ruff.toml biome.json .golangci.yml",
  "task-runner": "Makefile .github/workflows/ci.yml",
  manifest: "package.json e2e/package.json requirements-dev.txt go.mod App.Tests/App.Tests.csproj .gitmodules",
  lockfile: "pnpm-lock.yaml web/package-lock.json uv.lock bun.lockb go.sum",
  "agent-settings": "AGENTS.md agents.md web/CLAUDE.md .mcp.json .gemini/settings.json ../.claude/settings.json",
  "swarm-settings": "swarm.yaml swarm.lock overrides/agents/reviewer.md",
  document: "README.md docs/agents.md specs/001/plan.md",
  code: "src/fixtures/league.ts src/spec/parse.ts src/latest.ts src/file-lock.ts src/snapshots/take.ts vite.config.ts a.sql",
};

test.each(Object.entries(KINDS))("knows each %s by its name", (kind, paths) => {
  expect(paths.split(" ").filter((path) => classifyFile(path) !== kind)).toEqual([]);
});

test.each([
  ["tests/helpers.js", "export const a = 1;", "test-support"],
  ["test.js", "assert(1);", "test"],
  ["src/ab-test.js", "export const a = 1;", "code"],
  ["src/spec/parse.js", "describe('a', () => {});", "test"],
  ["vite.config.ts", "export default { test: {} };", "test-settings"],
])("the text settles what %s is", (path, text, kind) => {
  expect(classifyFile(path, text)).toBe(kind);
});
