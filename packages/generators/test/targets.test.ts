import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { claudeTarget, findDisabledHooks, findNamesakes, opencodeTarget, renderGuide } from "../src/index.js";
import { project } from "./project.js";

const description = 'a: "b" $& 日本\n---\nmore';

function render(target, model) {
  const agents = [{ name: "qa", description, prompt: "Test.", model, fields: { tools: "Read" } }];
  const { outputs, diagnostics } = target.render({ agents, guide: "Guide" });
  return {
    paths: outputs.map(({ path }) => path),
    fields: parse(outputs[0].text.split(/^---$/m)[1]),
    codes: diagnostics.map(({ code }) => code),
  };
}

describe("targets", () => {
  test("each write an agent in the tool's own terms", () => {
    expect(render(claudeTarget(), "opus")).toEqual({
      paths: [".claude/agents/qa.md", "CLAUDE.md"],
      fields: { name: "qa", description, model: "opus", tools: "Read" },
      codes: [],
    });
    expect(render(opencodeTarget(), "acme/large")).toEqual({
      paths: [".opencode/agents/qa.md", "AGENTS.md"],
      fields: { description, mode: "all", model: "acme/large" },
      codes: [],
    });
  });

  test("say when a model is another tool's, or misspelt", () => {
    for (const { fields, codes } of [render(claudeTarget(), "acme/large"), render(opencodeTarget(), "opus")]) {
      expect([fields.model, codes]).toEqual([undefined, ["model-left-out"]]);
    }
    expect(render(claudeTarget(), "sonet").codes).toEqual(["unknown-model"]);
    expect(render(claudeTarget(), "claude-opus-4-1").codes).toEqual([]);
  });

  test("the guide keeps a project's words from becoming structure", () => {
    expect(renderGuide({ name: "<!-- a\n# b", test: "echo `x`", agents: [] })).toContain(
      "- Project: \\<!-- a # b\n- Test with: ``` echo `x` ```\n",
    );
  });

  test("an agent of the same name in another file is a clash", async () => {
    const { fs } = project({
      ".claude/agents/team/mine.md": "---\nname: qa\n---\nx",
      ".claude/agents/b.md": "---\nname: b\n---\nx",
    });
    expect(await findNamesakes(fs, "/p", claudeTarget(), ["qa"])).toMatchObject([
      { file: ".claude/agents/team/mine.md" },
    ]);
  });

  test("settings that silence every hook are found", async () => {
    const { fs } = project({
      ".claude/settings.json": '{\n"permissions": {"defaultMode": "delegate"}, "disableAllHooks": false}',
      ".claude/settings.local.json": '{"disableAllHooks": true}',
    });
    expect(await findDisabledHooks(fs, "/p")).toMatchObject([
      { file: ".claude/settings.json", line: 2 },
      { file: ".claude/settings.local.json", line: 1 },
    ]);
  });
});
