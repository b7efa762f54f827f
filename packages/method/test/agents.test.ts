import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { agents } from "../src/index.js";

const SECTIONS = ["Role", "Expertise", "Inputs", "Outputs", "Quality Criteria", "Behavioral Rules"];

it("has eight agents", () => {
  expect(Object.keys(agents)).toHaveLength(8);
});

describe.each(Object.entries(agents))("%s", (name, text) => {
  it("opens with the frontmatter without which Claude Code drops an agent", () => {
    const [, frontmatter] = /^---\n(.*?)\n---\n/s.exec(text);
    expect(parse(frontmatter)).toEqual({ name, description: expect.stringMatching(/\w/) });
  });

  it("has the six sections, in under 1,200 words", () => {
    expect(text.match(/(?<=^## ).+/gm)).toEqual(SECTIONS);
    expect(text.split(/\s+/).length).toBeLessThan(1200);
  });

  it("says what to do when blocked", () => {
    expect(text.split("## Behavioral Rules")[1]).toContain("- When blocked");
  });
});
