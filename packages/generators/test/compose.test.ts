import { describe, expect, test } from "vitest";
import { composeAgent } from "../src/index.js";

const text = "---\nname: other\ndescription: Checks work.\nmodel: haiku\ntools: Read\n---\n\n# Reviewer\n\nBe exact.\n";
const base = { path: "agents/reviewer.md", text };
const tweaks = { model: "opus", extraContext: "We ship weekly.", extraRules: ["No $& globals", "Two\nlines"] };

describe("composeAgent", () => {
  test("adds the tweaks to the base", () => {
    expect(composeAgent({ name: "reviewer", base, tweaks })).toEqual({
      agent: {
        name: "reviewer",
        description: "Checks work.",
        model: "opus",
        fields: { tools: "Read" },
        prompt:
          "# Reviewer\n\nBe exact.\n\n## Project Context\n\nWe ship weekly.\n\n## Project Rules\n\n- No $& globals\n- Two\n  lines",
      },
      diagnostics: [],
    });
  });

  test("lets an override replace both, and names the tweaks that it hides", () => {
    const override = { path: "overrides/agents/reviewer.md", text: "Mine. We ship weekly." };
    const { agent, diagnostics } = composeAgent({ name: "reviewer", base, tweaks, override });
    expect(agent).toMatchObject({ prompt: "Mine. We ship weekly.", model: undefined });
    expect(diagnostics).toMatchObject([{ message: expect.stringContaining(": model, extra rules.") }]);
  });

  test.each([`\uFEFF${text}`, text.replaceAll("\n", "\r\n"), text.replaceAll("\n", "\r"), `\n<!-- ours -->\n${text}`])(
    "reads %j",
    (variant) => {
      const clean = composeAgent({ name: "reviewer", base });
      expect(composeAgent({ name: "reviewer", base: { ...base, text: variant } })).toEqual(clean);
    },
  );

  test.each([
    ["---\nname: a\ndescription: b: c\n---\nBody", "invalid-frontmatter", 3],
    ["---\nname: a\nBody", "invalid-frontmatter", 1],
    ["---\n- a\n---\nBody", "invalid-frontmatter", 2],
    ["---\nname: *a\n---\nBody", "invalid-frontmatter", 2],
    ["---\nname: a\n---\n", "empty-agent", undefined],
  ])("refuses %j", (broken, code, line) => {
    const { agent, diagnostics } = composeAgent({ name: "a", base: { path: "a.md", text: broken } });
    expect(agent).toBeUndefined();
    expect(diagnostics.map((found) => [found.code, found.file, found.line])).toEqual([[code, "a.md", line]]);
  });
});
