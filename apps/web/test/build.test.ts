import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";

const shipped = join(import.meta.dirname, "../../cli/dist/cockpit");
const read = (path: string) => readFileSync(join(shipped, path), "utf8");

it("loads under 250 KB of gzipped script for the first view", () => {
  const scripts = [...read("index.html").matchAll(/(?:src|href)="([^"]+\.js)"/g)].map(([, path]) => read(path));
  expect(scripts.join("")).toContain("Waiting for you");
  expect(scripts.reduce((sum, script) => sum + gzipSync(script).length, 0)).toBeLessThan(250_000);
});

it("names no other host in its page or its styles", () => {
  const styles = readdirSync(join(shipped, "assets")).filter((name) => name.endsWith(".css"));
  for (const path of ["index.html", ...styles.map((name) => `assets/${name}`)]) {
    expect(read(path)).not.toMatch(/(?:url\(|@import|src=|href=)\s*["']?(?:https?:)?\/\//);
  }
});

it("ships the licences of the code and the font that it bundles", () => {
  const notices = read("THIRD-PARTY-NOTICES.md");
  expect(notices).toContain("## react-dom");
  expect(notices).toMatch(/SIL Open Font License/i);
});
