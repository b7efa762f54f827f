import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "../src");
const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"));

/** Imports of types count too. */
const imports = files.flatMap((from) =>
  [...readFileSync(join(SOURCE, from), "utf8").matchAll(/(?:\bfrom |\bimport\()"(\.[^"]+)\.js"/g)].map(([, path]) => ({
    from,
    to: `${posix.join(from, "..", path)}.ts`,
  })),
);

test("each folder imports only those that docs/architecture.md lists above it", () => {
  const page = readFileSync(join(SOURCE, "../../../docs/architecture.md"), "utf8");
  const section = page.split("\n## ").find((text) => text.startsWith("Inside `runner`"));
  const folders = [...section.matchAll(/^\| `(\w+)\/`/gm)].map(([, name]) => name);
  expect(new Set(readdirSync(SOURCE).filter((name) => !name.endsWith(".ts")))).toEqual(new Set(folders));

  // The files beside the folders say what a repository, a crew and a runner are, and the pure folders need none of them.
  const places = { "index.ts": Infinity, "deprecated.ts": Infinity, "runner.ts": folders.indexOf("driver") - 0.5 };
  const rank = (file) =>
    file.includes("/") ? folders.indexOf(file.split("/")[0]) : (places[file] ?? folders.indexOf("executor") - 0.5);
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(({ from, to }) => rank(to) > rank(from))).toEqual([]);
});
