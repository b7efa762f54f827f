import { expect, test } from "vitest";
import { detectCommands, leniently } from "../src/index.js";
import { codebase } from "./codebase.js";

const tested = { scripts: { test: "vitest" }, devDependencies: { vitest: "1" } };
const workflow = (...runs) => ({
  ".github/workflows/ci.yml": { on: ["push"], jobs: { test: { steps: runs.map((run) => ({ run })) } } },
});
const VENV = "python3 -m venv .venv && echo '*' > .venv/.gitignore && .venv/bin/pip install";

test.each([
  ["nothing", {}, undefined, undefined],
  ["npm", { "package.json": tested, "package-lock.json": "" }, "npm ci", "npm test"],
  ["npm with no lockfile", { "package.json": tested }, "npm install --no-package-lock", "npm test"],
  ["no dependencies, a BOM", { "package.json": '\uFEFF{"scripts":{"test":"node --test"}}' }, undefined, "npm test"],
  [
    "npm's placeholder",
    { "package.json": { scripts: { test: 'echo "Error: no test specified" && exit 1' } } },
    undefined,
    undefined,
  ],
  ["pnpm", { "package.json": tested, "pnpm-lock.yaml": "" }, "pnpm install --frozen-lockfile", "pnpm run test"],
  [
    "modern yarn",
    { "package.json": { ...tested, packageManager: "yarn@4.1.0" }, "yarn.lock": "" },
    "yarn install --immutable",
    "yarn test",
  ],
  ["bun", { "package.json": tested, "bun.lock": "" }, "bun install --frozen-lockfile", "bun run test"],
  [
    "a workspace",
    { "package.json": {}, "pnpm-workspace.yaml": "", "packages/a/package.json": tested },
    "pnpm install",
    "(cd packages/a && pnpm run test)",
  ],
  [
    "a workspace without tests",
    { "package.json": { workspaces: ["a"] }, "package-lock.json": "", "a/package.json": {} },
    "npm ci",
    undefined,
  ],
  [
    "uv",
    { "pyproject.toml": '[dependency-groups]\ndev = ["pytest>=8"]', "uv.lock": "" },
    "uv sync --all-extras",
    "uv run pytest",
  ],
  [
    "poetry",
    { "pyproject.toml": '[tool.poetry.group.dev.dependencies]\npytest = "8"' },
    "poetry install",
    "poetry run pytest",
  ],
  [
    "pip",
    { "requirements.txt": "# web\r\nFlask==3\r\n", "tests/test_a.py": "def test_a(): pass" },
    `${VENV} -r requirements.txt pytest`,
    ".venv/bin/python -m pytest",
  ],
  [
    "Django",
    { "requirements.txt": "django", "manage.py": "" },
    `${VENV} -r requirements.txt`,
    ".venv/bin/python manage.py test",
  ],
  [
    "unittest",
    { "setup.py": "", "tests/test_a.py": "import unittest" },
    undefined,
    "python3 -m unittest discover -s tests",
  ],
  ["Go", { "go.mod": "module a" }, "go mod download", "go test ./..."],
  [
    "a Go workspace",
    { "go.work": "use (\n\t./a\n\t./b\n)", "a/go.mod": "", "b/go.mod": "" },
    "go mod download",
    "go test ./a/... ./b/...",
  ],
  ["a Cargo workspace", { "Cargo.toml": "[workspace]", "a/Cargo.toml": "" }, "cargo fetch", "cargo test --workspace"],
  ["Maven", { "pom.xml": "<modules></modules>", mvnw: "", "a/pom.xml": "" }, undefined, "sh ./mvnw test -B"],
  [
    "Gradle",
    { "settings.gradle.kts": 'include("app")', gradlew: "", "app/build.gradle.kts": "" },
    undefined,
    "sh ./gradlew test",
  ],
  [".NET", { "My App.sln": "", "App.csproj": "" }, "dotnet restore 'My App.sln'", "dotnet test 'My App.sln'"],
  ["Ruby", { Gemfile: "gem 'rspec'" }, "bundle install", "bundle exec rspec"],
  [
    "PHP",
    { "composer.json": { "require-dev": { "phpunit/phpunit": "11" } } },
    "composer install --no-interaction",
    "vendor/bin/phpunit",
  ],
  [
    "a root with a web folder that is no member of it, and a folder without tests",
    { "package.json": tested, "web/package.json": tested, "admin/package.json": { dependencies: { a: "1" } } },
    "npm install --no-package-lock && (cd admin && npm install --no-package-lock) && (cd web && npm install --no-package-lock)",
    "npm test && (cd web && npm test)",
  ],
  [
    "a root whose script only calls its folders'",
    { "package.json": { scripts: { test: "cd api && npm test" } }, "api/package.json": { scripts: tested.scripts } },
    undefined,
    "(cd api && npm test)",
  ],
  [
    "Turborepo, which still builds what the tests depend on",
    {
      "package.json": { workspaces: ["*"], scripts: { test: "turbo run test" } },
      "turbo.json": { tasks: { test: { dependsOn: ["^build"] } } },
      "web/package.json": { name: "web", ...tested },
    },
    "npm install --no-package-lock",
    "(cd web && npx turbo run build --filter='web^...' && npm test)",
  ],
  [
    "unit and browser tests, whichever is called `test`",
    { "package.json": { scripts: { test: "playwright test", "test:unit": "vitest" } } },
    undefined,
    "npm run test:unit && npm test",
  ],
  [
    "a copy of the BMAD Method",
    { "method/package.json": { name: "bmad-method", ...tested }, "method/tools/package.json": tested },
    undefined,
    undefined,
  ],
  ["a Flutter app's shell", { "pubspec.yaml": "", "android/settings.gradle": "" }, undefined, undefined],
  [
    "what CI runs, but not a script that is not there",
    {
      "package.json": { ...tested, scripts: { test: "ng test", "test:ci": "ng test" } },
      "package-lock.json": "",
      ...workflow(
        "npm ci --legacy-peer-deps --prefer-offline\nnpx prisma generate",
        "npm run test:gone",
        "npm run test:ci -- --watch=false",
      ),
    },
    "npm ci --legacy-peer-deps && npx prisma generate",
    "npm run test:ci -- --watch=false",
  ],
  [
    "the tests that CI selects",
    { "api/pytest.ini": "", ...workflow("pip install pytest", 'cd api && pytest tests/unit -m "not slow" --cov=app') },
    undefined,
    '(cd api && python3 -m pytest tests/unit -m "not slow")',
  ],
  ["make", { Makefile: "test: all\n" }, undefined, "make test"],
  [
    "several folders",
    {
      "api/go.mod": "",
      "it's web/package.json": { scripts: tested.scripts },
      "examples/a/go.mod": "",
      "out/go.mod": "",
      ".gitignore": "out/",
    },
    "(cd api && go mod download)",
    "(cd api && go test ./...) && (cd 'it'\\''s web' && npm test)",
  ],
])("detects the commands of %s", async (_, files, setup, command) => {
  expect(await detectCommands(codebase(files), "/p")).toEqual({ setup, test: command });
});

test.each([
  [
    "(cd a && npm ci) && npm run generate",
    "npm error code ERESOLVE",
    "(cd a && npm install --no-save --force) && npm run generate",
  ],
  ["pnpm install --frozen-lockfile", "ERR_PNPM_OUTDATED_LOCKFILE", "pnpm install --no-frozen-lockfile"],
  ["yarn install --frozen-lockfile", "Your lockfile needs to be updated", "yarn install"],
  ["npm ci", "npm error code ENOTFOUND", undefined],
  ["./install.sh", "npm error code ERESOLVE", undefined],
])("`%s`, which printed %s, is followed by `%s`", (setup, output, next) => {
  expect(leniently(setup, output)).toBe(next);
});
