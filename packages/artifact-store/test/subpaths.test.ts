import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** The packages that an entry point imports, at once or later. */
function packagesOf(entry) {
  const files = new Set([new URL(`../src/${entry}/index.ts`, import.meta.url).href]);
  const packages = new Set();
  for (const file of files) {
    for (const [, name] of readFileSync(new URL(file), "utf8").matchAll(/(?:from |import\()"([^"]+)"/g)) {
      if (name.startsWith(".")) files.add(new URL(name.replace(/\.js$/, ".ts"), file).href);
      else packages.add(name);
    }
  }
  return packages;
}

test("reading a plan needs no native module, as a lock does", () => {
  expect(packagesOf("journal")).toContain("fs-native-extensions");
  expect(packagesOf("plan")).not.toContain("fs-native-extensions");
});
