import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { checks } from "../src/index.js";

it("is what the manual lists", () => {
  const page = readFileSync(new URL("../../../docs/checks.md", import.meta.url), "utf8");
  const listed = [...page.matchAll(/^\| `([a-z-]+)` +\| (error|warning|info) /gm)].map(([, code, level]) => [
    code,
    level,
  ]);
  expect(listed).toEqual(Object.entries(checks).map(([code, { severity }]) => [code, severity]));
});
