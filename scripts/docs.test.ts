import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "..");
const namesIn = (folder: string): string[] => readdirSync(join(ROOT, folder));
const proseOf = (page: string): string => readFileSync(join(ROOT, page), "utf8").replace(/^```[^]*?^```/gm, "");

const manual = namesIn("docs").filter((name) => name.endsWith(".md"));
const readmes = ["packages", "apps"].flatMap((folder) => namesIn(folder).map((name) => `${folder}/${name}/README.md`));
const pages = ["README.md", "e2e/README.md", ...manual.map((name) => `docs/${name}`), ...readmes].filter((page) =>
  existsSync(join(ROOT, page)),
);

function linksOf(page: string): string[] {
  return [...proseOf(page).matchAll(/`[^`]*`|\]\((?!https?:)([^)]+)\)/g)].flatMap(([, link]) => link ?? []);
}

function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function isBroken(page: string, link: string): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
}

test("every link leads to a file, and to its heading", () => {
  const links = pages.flatMap((page) => linksOf(page).map((link) => ({ page, link })));
  expect(links.filter(({ page, link }) => isBroken(page, link))).toEqual([]);
});

test("the index names every page of the manual", () => {
  expect(["README.md", ...linksOf("docs/README.md")].sort()).toEqual(manual.toSorted());
});
