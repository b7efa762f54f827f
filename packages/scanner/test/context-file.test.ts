import * as fc from "fast-check";
import { expect, test } from "vitest";
import { updateProjectContext } from "../src/index.js";
import { scanOf } from "./codebase.js";

const first = await scanOf({ "package.json": { name: "shed", dependencies: { express: "1" } }, "src/a.js": "" });
const second = await scanOf({ "package.json": { name: "shed", dependencies: { fastify: "1" } }, "lib/a.js": "" });

test("a later scan refreshes its own lines and keeps added and corrected ones", () => {
  const edited = `${updateProjectContext(undefined, first).replace("- Type: api\n", "- Type: a kiosk\n- Owner: the front desk\n")}\n- qa: Dates are UTC.\n`;
  const text = updateProjectContext(edited, second);
  expect(text).toContain("- Type: a kiosk\n- Owner: the front desk\n");
  expect(text).toContain("## Agent Notes\n\n- qa: Dates are UTC.\n");
  expect(text).toContain("Fastify");
  expect(text).not.toMatch(/express|- Type: api|src\//i);
});

test("every line of any file survives in order, and a second scan changes nothing", async () => {
  const line = fc.constantFrom(
    "",
    "# Notes",
    "## Identity",
    "## identity",
    "## Architecture",
    "### Deeper",
    "- Type: mine",
    "words",
    "```\n## Identity\n```",
  );
  await fc.assert(
    fc.property(
      fc.array(line, { minLength: 1 }),
      fc.constantFrom("\n", "\r\n"),
      fc.constantFrom("", "\uFEFF"),
      (lines, eol, bom) => {
        const mine = bom + lines.join("\n").replaceAll("\n", eol);
        const text = updateProjectContext(updateProjectContext(mine, first), second);
        const written = text.split("\n").map((each) => each.trim());
        let at = 0;
        for (const each of mine.split(eol).filter((words) => words.trim())) {
          at = written.indexOf(each.trim(), at) + 1;
          expect(at).toBeGreaterThan(0);
        }
        expect(text.lastIndexOf("\uFEFF")).toBeLessThan(1);
        expect(text).not.toContain("Express");
        expect(updateProjectContext(text, second)).toBe(text);
      },
    ),
    { seed: 4, numRuns: 200 },
  );
});

test("the project's words stay on their line, as text", () => {
  expect(updateProjectContext(undefined, { ...first, name: 'a: "b" $& 日本', description: "x\n## Y <!--" })).toContain(
    '- Project: a: "b" $& 日本\n- Purpose: x ## Y \\<!--\n',
  );
});

test("a newer format, and a fence that hides the rest of the file, are refused", () => {
  expect(() => updateProjectContext("<!-- bmad-swarm scan v2 lines: -->\n", first)).toThrow("newer");
  expect(() => updateProjectContext("# Notes\n```\n", first)).toThrow("line 2");
});
