import { parse } from "smol-toml";
import { expect, it } from "vitest";
import { catalogOf, described } from "./memory.js";

const SKILL = described("Plans", "bmad-agent-pm");
const skill = {
  "/p/.claude/skills/bmad-agent-pm/SKILL.md": SKILL,
  "/p/.claude/skills/bmad-agent-pm/customize.toml":
    '[agent]\nicon = "a"\nprinciples = ["One"]\nmenu = [{ code = "A", skill = "x" }, { code = "B", skill = "y" }]',
};
const custom = {
  "/p/_bmad/custom/bmad-agent-pm.toml":
    '\uFEFF[agent]\r\nprinciples = ["Two"]\r\nmenu = [{ code = "A", prompt = "z" }]',
  "/p/_bmad/custom/bmad-agent-pm.user.toml": '[agent]\nicon = "b"',
};
const contentOf = async (files, options) => (await catalogOf(files, options)).get("bmad-agent-pm").content;
const valuesIn = (content) => parse(/```toml\n(.*)```/s.exec(content)[1]).agent;

it("merges a skill's defaults, the team's file and the user's by BMAD's rules", async () => {
  expect(valuesIn(await contentOf({ ...skill, ...custom }))).toEqual({
    icon: "b",
    principles: ["One", "Two"],
    menu: [
      { code: "A", prompt: "z" },
      { code: "B", skill: "y" },
    ],
  });
  expect(valuesIn(await contentOf({ ...skill, ...custom }, { customize: "team" })).icon).toBe("a");
});

it("leaves a skill as it is if nothing is customized, or the caller says so", async () => {
  expect(await contentOf(skill)).toBe(SKILL);
  expect(await contentOf({ ...skill, ...custom }, { customize: false })).toBe(SKILL);
});

it("gives an older agent what its file sets, and not the installer's empty keys", async () => {
  const blank = 'agent:\n  metadata:\n    name: ""\ncritical_actions: []\n';
  const catalog = await catalogOf({
    "/p/_bmad/bmm/agents/pm.md": "Plan.",
    "/p/_bmad/bmm/agents/dev.md": "Build.",
    "/p/_bmad/_config/agents/bmm-pm.customize.yaml": `${blank}memories: [We sell tools]\n`,
    "/p/_bmad/_config/agents/bmm-dev.customize.yaml": blank,
  });
  expect(catalog.get("pm").content).toMatch(/^Plan\.\n[^]*```yaml\nmemories:\n {2}- We sell tools\n```\n$/);
  expect(catalog.get("dev").content).toBe("Build.");
});

it("reports a broken file with its line, and still loads the skill", async () => {
  const file = "/p/_bmad/custom/bmad-agent-pm.toml";
  const catalog = await catalogOf({ ...skill, [file]: "[agent]\nicon = oops" });
  expect(catalog.diagnostics).toMatchObject([{ code: "invalid-customization", file, line: 2 }]);
  expect(catalog.get("bmad-agent-pm").content).toBe(SKILL);
});
