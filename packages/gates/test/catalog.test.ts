import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { checks } from "../src/index.js";

it("is what the manual lists", () => {
  const page = readFileSync(new URL("../../../docs/checks.md", import.meta.url), "utf8");
  const sections = [...page.matchAll(/^### (Error|Warning|Info).*\n([^#]+)/gm)];
  const listed = sections.flatMap(([, level, text]) =>
    text.match(/(?<=^- `)[a-z-]+/gm).map((code) => [code, level.toLowerCase()]),
  );
  expect(Object.fromEntries(listed)).toEqual(
    Object.fromEntries(Object.entries(checks).map(([code, { severity }]) => [code, severity])),
  );
});
