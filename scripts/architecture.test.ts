import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const folderOf = (name) => (name.startsWith("apps/") ? name : `packages/${name}`);

const rows = [...read("docs/architecture.md").matchAll(/^\| \**`(\S+)`\** +\| (Anywhere|Node) +\|.*\|(.*)\|$/gm)].map(
  ([, name, runsIn, imports]) => ({ folder: folderOf(name), isPure: runsIn === "Anywhere", imports }),
);
const folders = rows.map(({ folder }) => folder);

function allowedBy({ imports }) {
  if (imports.trim() === "Any library") return folders.filter((each) => /^packages\/(?!sdk$)/.test(each));
  return ["packages/core", ...[...imports.matchAll(/`([a-z][^`]*)`/g)].map(([, name]) => folderOf(name))];
}

function importsIn(folder) {
  const files = readdirSync(join(ROOT, folder, "src"), { recursive: true, encoding: "utf8" }).filter((path) =>
    /\.tsx?$/.test(path),
  );
  return files.flatMap((path) => {
    const file = `${folder}/src/${path}`;
    return [...read(file).matchAll(/(?:\bfrom |\bimport ?\(?)"([^"]+)"/g)].map(([, specifier]) => ({
      file,
      specifier,
    }));
  });
}

const byName = new Map(folders.map((folder) => [JSON.parse(read(`${folder}/package.json`)).name, folder]));

test("docs/architecture.md has a row for each package", () => {
  const present = ["packages", "apps"].flatMap((top) => readdirSync(join(ROOT, top)).map((name) => `${top}/${name}`));
  expect(new Set(folders)).toEqual(new Set(present));
});

test.each(rows)("$folder imports only what docs/architecture.md allows", (row) => {
  const allowed = allowedBy(row);
  expect(allowed.filter((folder) => folders.indexOf(folder) > folders.indexOf(row.folder))).toEqual([]);

  const isAllowed = ({ file, specifier }) => {
    if (specifier.startsWith(".")) return posix.join(file, "..", specifier).startsWith(`${row.folder}/`);
    return !specifier.startsWith("@bmad/") || allowed.includes(byName.get(specifier.split("/", 2).join("/")));
  };
  expect(importsIn(row.folder).filter((each) => !isAllowed(each))).toEqual([]);
});

test("the linter keeps Node's modules out of each library that runs anywhere", () => {
  const { overrides } = JSON.parse(read(".oxlintrc.json"));
  const [glob] = overrides.find(({ rules }) => rules["import/no-nodejs-modules"] === "error").files;
  const guarded = /\{(.*)\}/.exec(glob)[1].split(",").map(folderOf);
  const pure = rows.filter(({ folder, isPure }) => isPure && folder.startsWith("packages/"));
  expect(new Set(guarded)).toEqual(new Set(pure.map(({ folder }) => folder)));
});
