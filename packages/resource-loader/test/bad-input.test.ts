import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { parseFields } from "../src/fields.js";
import { catalogOf, described, ids } from "./memory.js";

const good = { "/p/bmad/agents/good.md": described("Fine") };

describe("a bad file", () => {
  it.each([
    ["invalid-frontmatter", "---\nname: a\ndescription: Use when: asked\n---\nx", 3],
    ["invalid-frontmatter", "\n---\nname: a\nx", 2],
    ["invalid-frontmatter", "---\n- a\n---\nx", 2],
    ["invalid-frontmatter", "---\nname: a\nname: b\n---\nx", 3],
    ["invalid-frontmatter", "---\nname: *a\n---\nx", 2],
    ["empty-resource", " \n", undefined],
    ["not-utf8", Buffer.from("\uFEFF# pm", "utf16le"), undefined],
    ["resource-too-large", "x".repeat(5_000_001), undefined],
  ])("gets %s, and the others load (%#)", async (code, text, line) => {
    const catalog = await catalogOf({ ...good, "/p/bmad/agents/bad.md": text });
    expect(ids(catalog)).toEqual(["agent custom/good"]);
    expect(catalog.diagnostics).toMatchObject([{ code, file: "/p/bmad/agents/bad.md", line }]);
  });

  it("is not one with a BOM, CRLF or blank lines", async () => {
    const catalog = await catalogOf({ "/u/agents/a.md": `\uFEFF\n${described("Fine")}`.replaceAll("\n", "\r\n") });
    expect(catalog.get("a").description).toBe("Fine");
  });

  it("is not read below 32 folders", async () => {
    const catalog = await catalogOf({ [`/u/workflows/${"a/".repeat(40)}workflow.md`]: "x" });
    expect(catalog.diagnostics).toMatchObject([{ code: "source-too-deep" }]);
  });
});

describe("links", () => {
  const files = { ...good, "/p/.env": "SECRET", "/p/src/agents/a.md": "x", "/else/agents/b.md": "x" };

  it.each([
    ["outside-source", "/p/bmad/agents/leak.md", "/p/.env"],
    ["outside-source", "/p/bmad/mod", "/p/src"],
    ["outside-source", "/p/_bmad", "/else"],
    ["link-loop", "/p/_bmad", "/p"],
    ["unreadable", "/p/bmad/agents/gone.md", "/nowhere"],
    ["link-loop", "/p/bmad/agents/up", "/p/bmad"],
  ])("%s: %s to %s", async (code, link, target) => {
    const catalog = await catalogOf(files, { links: { [link]: target } });
    expect(ids(catalog)).toEqual(["agent custom/good"]);
    expect(catalog.diagnostics).toMatchObject([{ code, file: link }]);
  });

  it("cannot make the project's overrides a folder outside it", async () => {
    const catalog = await catalogOf(files, { links: { "/p/overrides": "/else" } });
    expect(ids(catalog)).toEqual(["agent custom/good"]);
    expect(catalog.diagnostics).toMatchObject([{ code: "outside-source", file: "/p/overrides" }]);
  });

  it("are followed within a source, and the user's folder may be one", async () => {
    const links = { "/p/bmad/agents/alias.md": "/p/bmad/agents/good.md", "/u": "/else" };
    expect(ids(await catalogOf(files, { links }))).toEqual([
      "agent custom/alias",
      "agent custom/b",
      "agent custom/good",
    ]);
  });
});

describe("companions", () => {
  const files = {
    "/p/.claude/skills/bmad-prd/SKILL.md": "x",
    "/p/.claude/skills/bmad-prd/steps/one.md": "step",
    "/p/.claude/settings.json": "SECRET",
    "/p/_bmad/bmm/config.yaml": "config",
    "/p/.env": "SECRET",
    "/u/agents/mine.md": "x",
    "/u/.git/config": "SECRET",
  };
  const load = () => catalogOf(files, { links: { "/p/.claude/skills/bmad-prd/leak.md": "/p/.env" } });

  it("are listed and read, through BMAD's placeholders too", async () => {
    const catalog = await load();
    expect(await catalog.listCompanions("bmad-prd")).toEqual(["steps/one.md"]);
    expect(catalog.diagnostics).toMatchObject([{ code: "outside-source" }]);
    expect(await catalog.readCompanion("bmad-prd", "./steps/one.md")).toBe("step");
    expect(await catalog.readCompanion("bmad-prd", "{skill-root}/steps/one.md")).toBe("step");
    expect(await catalog.readCompanion("bmad-prd", "{project-root}/_bmad/bmm/config.yaml")).toBe("config");
    await expect(catalog.readCompanion("bmad-prd", "steps/on.md")).rejects.toMatchObject({
      code: "companion-not-found",
      hint: "Did you mean steps/one.md?",
    });
  });

  it.each([
    ["bmad-prd", "leak.md"],
    ["bmad-prd", "../../settings.json"],
    ["bmad-prd", "..\\..\\settings.json"],
    ["bmad-prd", "{project-root}/.env"],
    ["bmad-prd", "/p/.env"],
    ["bmad-prd", "../../../../absent"],
    ["mine", "../.git/config"],
  ])("of %s do not include %s", async (name, path) => {
    await expect((await load()).readCompanion(name, path)).rejects.toMatchObject({ code: "outside-source" });
  });
});

it("reads simple frontmatter as the YAML parser does", async () => {
  const options = { schema: "failsafe", logLevel: "error" };
  const piece = fc.constantFrom("a", "é", "true", " ", "  ", ":", "#", '"', "'", "\\", "\t", "-", "[", "*", "\u00a0");
  const value = fc.tuple(fc.constantFrom("a", '"', "'", ""), fc.string({ unit: piece, maxLength: 4 }), fc.boolean());
  const line = fc
    .tuple(fc.constantFrom("name", "description", "constructor"), value)
    .map(([key, [start, text, close]]) => `${key}: ${start}${text}${close ? start : ""}`);
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 2 }), (lines) => {
    const text = `${lines.join("\n")}\n`;
    const fields = parseFields(text);
    if ("values" in fields) expect(fields.values).toEqual(parse(text, options));
    else expect(() => parse(text, options)).toThrow();
  });
  await fc.assert(property, { numRuns: 1000 });
});

it("says that a project does not exist, and still loads the other sources", async () => {
  const catalog = await catalogOf({ ...good, "/u/agents/mine.md": "Mine." }, { project: "/q" });
  expect(catalog.diagnostics).toMatchObject([{ code: "missing-project", severity: "warning", file: "/q" }]);
  expect(ids(catalog)).toEqual(["agent custom/mine"]);
});
