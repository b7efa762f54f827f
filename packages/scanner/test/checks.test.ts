import { expect, test } from "vitest";
import { detectSettings } from "../src/index.js";
import { codebase } from "./codebase.js";

const tools = { eslint: "9", prettier: "3", typescript: "5" };
const configs = { "eslint.config.js": "", ".prettierrc": "", "tsconfig.json": "{}" };

test.each([
  [
    "the project's own scripts, by its package manager",
    {
      "pnpm-lock.yaml": "",
      "package.json": { scripts: { lint: "eslint .", typecheck: "tsc", format: "prettier --check ." } },
    },
    { lint: "pnpm run lint", types: "pnpm run typecheck", format: "pnpm run format" },
  ],
  [
    "the tool itself, where the script would change files",
    {
      ...configs,
      "package.json": {
        scripts: { lint: "npm run js", js: "eslint . --fix", format: "prettier -w ." },
        devDependencies: tools,
      },
    },
    { lint: "npx eslint .", types: "npx tsc --noEmit", format: "npx prettier --check ." },
  ],
  [
    "nothing that the tests or another check run already",
    {
      ...configs,
      "package.json": {
        scripts: { pretest: "npm run lint", test: "tsc && vitest", lint: "eslint . && prettier --check ." },
        devDependencies: tools,
      },
    },
    {},
  ],
  [
    "each project of a tsconfig.json that has no files of its own",
    {
      "tsconfig.json":
        '{ "files": [], "references": [\n{ "path": "./app.json" },\n// { "path": "old" },\n{ "path": "my api" }] }',
      "package.json": { devDependencies: tools },
    },
    { types: "npx tsc --noEmit -p ./app.json && npx tsc --noEmit -p 'my api'" },
  ],
  ["no tool that is configured but not installed", { ...configs, "package.json": {} }, {}],
  [
    "Python's tools, in its environment",
    {
      "uv.lock": "",
      "pyproject.toml":
        '[dependency-groups]\ndev = ["ruff", "mypy>=1"]\n[tool.ruff.format]\n[tool.mypy]\nfiles = ["src"]\n',
    },
    { lint: "uv run ruff check .", types: "uv run mypy", format: "uv run ruff format --check ." },
  ],
  [
    "each part of a repository in its own folder",
    { "api v2/go.mod": "module a", "web/package.json": { scripts: { test: "vitest", lint: "eslint ." } } },
    {
      "lint-api-v2": "(cd 'api v2' && go vet ./...)",
      "lint-web": "(cd web && npm run lint)",
      format: "(cd 'api v2' && ! gofmt -l . | grep .)",
    },
  ],
  [
    "the build of a part that has no tests, and not the root's script that only calls it",
    {
      "package.json": { scripts: { build: "npm --prefix web run build" } },
      "web/package.json": { scripts: { build: "vite build" } },
    },
    { build: "(cd web && npm run build)" },
  ],
  ["a Makefile's targets", { Makefile: "lint:\r\n\tsplint *.c\r\nfmt-check:\n\tfmt --write\n" }, { lint: "make lint" }],
  ["nothing from a broken manifest", { "package.json": "{" }, {}],
])("finds %s", async (_, files, checks) => {
  expect((await detectSettings(codebase(files), "/p")).checks).toEqual(checks);
});
