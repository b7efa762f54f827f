import { execFileSync } from "node:child_process";
import * as fs from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openGit } from "@bmad/git";
import { expect, onTestFinished, test } from "vitest";
import { detectCommands, scanProject } from "../src/index.js";
import { scanOf } from "./codebase.js";

const artifact = (id) => `<dependency><artifactId>${id}</artifactId></dependency>`;

test.each([
  [
    { "package.json": { dependencies: { react: "1", next: "1", pg: "1", typescript: "1", jest: "1" } } },
    "web-app TypeScript Next.js PostgreSQL Jest",
  ],
  [
    { "pyproject.toml": '[project]\ndependencies = ["FastAPI[all]", "psycopg2-binary", "pytest"]' },
    "api Python FastAPI PostgreSQL pytest",
  ],
  [
    {
      "go.mod":
        "module a\r\nrequire (\r\n\tgithub.com/gin-gonic/gin v1.9.1\r\n\tgithub.com/lib/pq v1.0.0 // indirect\r\n)",
    },
    "api Go Gin go test",
  ],
  [{ "Cargo.toml": '[dependencies]\nclap = "4"\nrusqlite = "1"' }, "cli Rust clap SQLite cargo test"],
  [
    {
      "pom.xml": ["spring-boot-starter-web", "mysql-connector-j", "junit-jupiter"]
        .map(artifact)
        .join("")
        .replace(/.+/, "<dependencies>$&</dependencies>"),
    },
    "api Java Spring Boot MySQL JUnit",
  ],
  [
    {
      "A.sln": "",
      "src/A/A.csproj": '<Project Sdk="Microsoft.NET.Sdk.Web">',
      "A.Tests/T.csproj": '<PackageReference Include="xunit"',
    },
    "api C# ASP.NET Core xUnit",
  ],
  [{ Gemfile: 'gem "rails"\n# gem "pg"\ngem "rspec-rails"', "package.json": {} }, "web-app Ruby Rails RSpec"],
  [{ "composer.json": { require: { "laravel/framework": "11", "pestphp/pest": "3" } } }, "web-app PHP Laravel Pest"],
  [
    { "package.json": { workspaces: ["*"] }, "web/package.json": { dependencies: { vue: "3" } }, "web/a.ts": "" },
    "monorepo TypeScript Vue",
  ],
  [{ "main.c": "" }, "other C"],
])("finds the stack (%#)", async (files, expected) => {
  const { type, stack } = await scanOf(files);
  expect([type, stack.language, stack.framework, stack.database, stack.testing].filter(Boolean).join(" ")).toBe(
    expected,
  );
});

test("honours nested .gitignore files and what it is told to exclude", async () => {
  const files = [
    "out/a.py",
    "src/a.gen.ts",
    "src/lib/b.gen.ts",
    "src/lib/out",
    "src/a.test.ts",
    "node_modules/x/a.js",
    "plans/a.js",
  ];
  const scan = await scanOf(
    {
      ".gitignore": "\uFEFFout/\r\n*.gen.ts\r\n",
      "src/lib/.gitignore": "!b.gen.ts",
      ...Object.fromEntries(files.map((path) => [path, ""])),
    },
    { exclude: ["plans/"] },
  );
  expect(scan.languages).toEqual([{ name: "TypeScript", count: 2 }]);
  expect(scan.folders).toEqual([
    { name: "src", count: 4 },
    { name: "src/lib", count: 3 },
  ]);
  expect(scan.tests.files).toBe(1);
});

test("leaves out what only git knows to be ignored", async () => {
  const top = await fs.mkdtemp(join(tmpdir(), "scan-"));
  onTestFinished(() => fs.rm(top, { recursive: true }));
  execFileSync("git", ["init", "--quiet"], { cwd: top });
  const files = { ".git/info/exclude": "mine/", ".gitignore": "built/\nuntracked/" };
  for (const folder of ["app/api", "app/mine", "app/built", "untracked/app"]) files[`${folder}/go.mod`] = "";
  for (const [path, text] of Object.entries(files)) {
    await fs.mkdir(join(top, path, ".."), { recursive: true });
    await fs.writeFile(join(top, path), text);
  }
  const testIn = async (root) => (await detectCommands(fs, root, { git: openGit(root, process.env) })).test;
  expect(await testIn(join(top, "app"))).toBe("(cd api && go test ./...)");
  // A project that an outer repository ignores whole, as one of dotfiles may, is still read.
  expect(await testIn(join(top, "untracked/app"))).toBe("go test ./...");
});

test("reads the documents", async () => {
  const scan = await scanOf({
    "docs/z.md": "```\n# no\n```\n# Guide",
    "README.md": "# Shed\n\n[![a](b)](c)\n\nLends\ntools.\n",
    "api/openapi.yaml": "# c",
  });
  expect(scan.description).toBe("Lends tools.");
  expect(scan.documents).toEqual([
    { path: "README.md", title: "Shed" },
    { path: "api/openapi.yaml" },
    { path: "docs/z.md", title: "Guide" },
  ]);
});

test("reports a manifest that it cannot read, and goes on", async () => {
  const scan = await scanOf({
    "package.json": "{",
    "a/Cargo.toml": "\n[x",
    "b/go.mod": "",
    "c/requirements.txt": Buffer.from([0xff, 0xfe]),
  });
  expect(scan.diagnostics.map(({ file, line }) => [file, line])).toEqual([
    ["package.json", undefined],
    ["a/Cargo.toml", 2],
    ["c/requirements.txt", undefined],
  ]);
  expect(scan.stack.language).toBe("Go");
});

test("reads recent history where there is any", async () => {
  const root = await fs.mkdtemp(join(tmpdir(), "scan-"));
  onTestFinished(() => fs.rm(root, { recursive: true }));
  const scan = (env = process.env) => scanProject(fs, root, { git: openGit(root, env) });
  const git = (...args) => execFileSync("git", args, { cwd: root });
  git("init", "--quiet");
  expect(await scan()).toMatchObject({ history: undefined, diagnostics: [] });

  for (const [index, folder] of ["日本 語", "日本 語", "web"].entries()) {
    await fs.mkdir(join(root, folder), { recursive: true });
    await fs.writeFile(join(root, folder, "a.js"), String(index));
    git("add", "--all");
    git("commit", "--quiet", "--message", `fix: step ${index}`);
  }
  expect((await scan()).history).toMatchObject({
    commits: 3,
    conventional: true,
    active: [
      { name: "日本 語", count: 2 },
      { name: "web", count: 1 },
    ],
    subjects: ["fix: step 2", "fix: step 1", "fix: step 0"],
  });
  git("commit", "--quiet", "--allow-empty", "--message", "build(deps): bump yaml from 2.1 to 2.2");
  expect((await scan()).history.subjects[0]).toBe("fix: step 2");
  expect((await scan({ PATH: root })).diagnostics).toMatchObject([{ code: "no-history" }]);
});
