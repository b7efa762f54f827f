import { posix } from "node:path";
import * as fc from "fast-check";
import { memfs } from "memfs";
import { expect, test } from "vitest";
import { isInside, replaceFile } from "../src/index.js";

test.each([
  ["docs/prd.md", "docs/", true],
  ["docs-old/prd.md", "docs", false],
  ["/etc", "/", true],
  ["..notes/a.md", ".", true],
  ["a.md", "", true],
  ["..", ".", false],
  ["../a.md", "", false],
  ["..\\a.md", ".", false],
  ["/a.md", ".", false],
  ["D:\\a.md", ".", false],
  ["/p\\x", "/p", false],
  ["a.md", undefined, false],
])("isInside(%j, %j) is %j", (path, folder, expected) => {
  expect(isInside(path, folder)).toBe(expected);
});

test("a path is inside a folder exactly if it begins with the folder's names", async () => {
  const names = fc.array(fc.constantFrom("a", "ab", "..a", "a.."), { maxLength: 3 });
  const agrees = fc.property(names, names, (below, above) => {
    const [path, folder] = [`/${below.join("/")}`, `/${above.join("/")}`];
    const expected = above.every((name, index) => below[index] === name);
    expect([isInside(path, folder), isInside(posix.relative(folder, path), ".")]).toEqual([expected, expected]);
  });
  await fc.assert(agrees, { seed: 1, numRuns: 300 });
});

test("replaceFile keeps a file's mode", async () => {
  const fs = memfs({ "/p/run.sh": "old" }).fs.promises;
  await fs.chmod("/p/run.sh", 0o555);
  await replaceFile(fs, "/p/run.sh", "new", { temporary: "/p/next" });
  expect([await fs.readFile("/p/run.sh", "utf8"), (await fs.stat("/p/run.sh")).mode & 0o777]).toEqual(["new", 0o555]);
});

test.each(["writeFile", "chmod", "rename"])("replaceFile leaves all as it was if %s fails", async (method) => {
  const { fs, vol } = memfs({ "/p/a.md": "old" });
  const { stat, writeFile, chmod, rename, rm } = fs.promises;
  const failing = { stat, writeFile, chmod, rename, rm, [method]: () => Promise.reject(new Error("No space")) };
  await expect(replaceFile(failing, "/p/a.md", "new", { temporary: "/p/next" })).rejects.toThrow("No space");
  expect(vol.toJSON()).toEqual({ "/p/a.md": "old" });
});
