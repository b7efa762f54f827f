import { memfs } from "memfs";
import { expect, test } from "vitest";
import {
  abridge,
  BmadError,
  cacheHome,
  counted,
  formatDiagnostic,
  ifExists,
  ignoreError,
  isBmadError,
  paragraphs,
  readText,
  splitBom,
  suggest,
} from "../src/index.js";

test("an error is recognised by its fields, so one from another copy of the package counts", () => {
  const foreign = Object.assign(new Error("x"), { name: "BmadError", code: "a", hint: "h" });
  expect(isBmadError(foreign, "a")).toBe(true);
  expect(isBmadError(new BmadError("a", "x", { hint: "h" }), "b")).toBe(false);
  expect(isBmadError(Object.assign(new Error("x"), { code: "ENOENT" }))).toBe(false);
  expect(isBmadError(null)).toBe(false);
});

test("text loses its byte order mark unless asked, and other encodings are refused", async () => {
  const fs = memfs({ "/bom": "\uFEFFé", "/utf16": Buffer.from("\uFEFFhi", "utf16le") }).fs.promises;
  expect(await readText(fs, "/bom")).toBe("é");
  expect(await readText(fs, "/bom", { keepBom: true })).toBe("\uFEFFé");
  await expect(readText(fs, "/utf16")).rejects.toMatchObject({ code: "not-utf8" });
});

test("ifExists hides a missing path and nothing else", async () => {
  const fs = memfs({ "/folder/file": "" }).fs.promises;
  expect(await ifExists(fs.readFile("/none"))).toBeUndefined();
  await expect(ifExists(fs.readFile("/folder"))).rejects.toMatchObject({ code: "EISDIR" });
});

test("suggestions are near names only", () => {
  expect(suggest("paralel_devs", ["enabled", "parallel_devs"])).toEqual(["parallel_devs"]);
  expect(suggest("zebra", ["enabled", "parallel_devs"])).toEqual([]);
});

test("a diagnostic is formatted with as much of its place as is known", () => {
  const finding = { code: "c", severity: "info", message: "m" };
  expect(formatDiagnostic(finding)).toBe("m");
  expect(formatDiagnostic({ ...finding, file: "a.md", line: 3 })).toBe("a.md:3: m");
});

test.each([
  ["/var/cache", "/var/cache"],
  ["C:\\cache", "C:\\cache"],
  ["cache", "/home/.cache"],
  ["", "/home/.cache"],
  [undefined, "/home/.cache"],
])("with XDG_CACHE_HOME as %j, caches are in %s", (XDG_CACHE_HOME, expected) => {
  expect(cacheHome("/home", { XDG_CACHE_HOME })).toBe(expected);
});

test("ignoreError hides only the expected failures that it names", () => {
  const error = new BmadError("a", "x", { hint: "h" });
  expect([ignoreError("a", "b")(error), ignoreError()(error)]).toEqual([undefined, undefined]);
  expect(() => ignoreError("b")(error)).toThrow(error);
  expect(() => ignoreError()(new TypeError("a bug"))).toThrow("a bug");
});

test("a text is put together from what there is of it", () => {
  expect([abridge(["a", "b"], 2), abridge(["a", "b", "c"], 1)]).toEqual([
    ["a", "b"],
    ["a", "and 2 more"],
  ]);
  expect([counted(1, "story", "stories"), counted(1200, "token")]).toEqual(["1 story", "1,200 tokens"]);
  expect(paragraphs("a", "", false, undefined, "b")).toBe("a\n\nb");
  expect([splitBom("\uFEFFa"), splitBom("a")]).toEqual([
    ["\uFEFF", "a"],
    ["", "a"],
  ]);
});
