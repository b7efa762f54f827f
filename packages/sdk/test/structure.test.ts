import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "../src");
const read = (file) => readFileSync(join(SOURCE, file), "utf8");
const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"));

/** Imports of types, and those made on first use, count too. */
const imports = files.flatMap((from) =>
  [...read(from).matchAll(/(?:\bfrom |\bimport\()"(\.[^"]+)\.js"/g)].map(([, path]) => ({
    from,
    to: `${posix.join(from, "..", path)}.ts`,
  })),
);

/** The imports that are part of a circle, once `group` has said what each file belongs to. */
function inCircles(group) {
  const edges = imports.filter(({ from, to }) => group(from) !== group(to));
  const next = new Map(files.map((file) => [group(file), new Set()]));
  for (const { from, to } of edges) next.get(group(from)).add(group(to));
  return edges.filter(({ from, to }) => {
    const reached = new Set([group(to)]);
    for (const node of reached) for (const each of next.get(node)) reached.add(each);
    return reached.has(group(from));
  });
}

test("each folder imports only those that docs/architecture.md lists above it", () => {
  const page = readFileSync(join(SOURCE, "../../../docs/architecture.md"), "utf8");
  const section = page.split("\n## ").find((text) => text.startsWith("Inside `sdk`"));
  const order = [...[...section.matchAll(/^\| `(\w+)\/`/gm)].map(([, name]) => name), "index.ts"];
  expect(new Set(readdirSync(SOURCE))).toEqual(new Set(order));
  const rank = (file) => order.indexOf(file.split("/")[0]);
  expect(imports.filter(({ from, to }) => rank(to) > rank(from))).toEqual([]);
});

test("no files, and no folders, import each other in a circle", () => {
  expect(inCircles((file) => file)).toEqual([]);
  expect(inCircles((file) => posix.dirname(file))).toEqual([]);
  // By their first letters, files do form circles.
  expect(inCircles((file) => posix.basename(file)[0])).not.toEqual([]);
});

test("no operation imports another, or what lies in another's folder", () => {
  const ownerOf = (file) => file.split("/", 2).join("/");
  const isOperation = (file) => /= defineOperation\(/.test(read(file));
  const inward = imports.filter(({ from, to }) => to.startsWith("operations/") && from !== "index.ts");
  expect(inward.filter(({ from, to }) => ownerOf(from) !== ownerOf(to) || isOperation(to))).toEqual([]);
  expect(files.filter((file) => isOperation(file) && !/^(operations|live)\//.test(file))).toEqual([]);
});

test("the keys that libraries spell differently are read in config/ alone", () => {
  const keys = [...read("config/schema.ts").matchAll(/\b([a-z]+(?:_[a-z]+)+): /g)].map(([, key]) => key);
  expect(keys).toContain("max_attempts");
  const codeOf = (file) => read(file).replace(/"[^"\n]*"|\/\*[^]*?\*\/|\/\/.*/g, "");
  const outside = files.filter((file) => !file.startsWith("config/"));
  const uses = outside.flatMap((file) => keys.filter((key) => codeOf(file).includes(key)).map((key) => [file, key]));
  expect(uses).toEqual([]);
});
