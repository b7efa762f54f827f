import { expect, it } from "vitest";
import { catalogOf, described, ids } from "./memory.js";

const summary = ({ resources }) => resources.map((r) => `${r.kind} ${r.module}/${r.name}: ${r.description}`);

it("reads BMAD 4, with an expansion pack, and not its copies for tools", async () => {
  const catalog = await catalogOf({
    "/p/.bmad-core/agents/po.md": "# po\n\n```yaml\nagent:\n  name: Ada\n  whenToUse: For the backlog\n```\n",
    "/p/.bmad-core/workflows/new-app.yaml":
      "workflow:\n  name: New App\n  description: >-\n    From idea\n    to app\n  type: x\n",
    "/p/.bmad-core/tasks/split.md": "<!-- note -->\n\n# Split a document\n",
    "/p/.bmad-core/templates/prd.yaml": "a: 1",
    "/p/.bmad-games/agents/artist.md": "Draw.",
    "/p/.claude/commands/BMad/agents/po.md": "copy",
  });
  expect(summary(catalog)).toEqual([
    "agent core/po: For the backlog",
    "agent games/artist: ",
    "workflow core/new-app: From idea to app",
    "task core/split: Split a document",
  ]);
});

it.each(["bmad", ".bmad", "_bmad"])("reads BMAD 6.0 under %s/", async (root) => {
  const files = {
    "_cfg/agents/bmm-pm.md": "settings",
    "bmm/agents/README.md": "About",
    "bmm/agents/pm.md": described('"Plans"', '"p m"'),
    "bmm/agents/writer/writer.md": described("Writes"),
    "bmm/agents/writer/notes.md": "companion",
    "bmm/docs/workflow-guide.md": described("Prose"),
    "bmm/workflows/status/workflow.yaml": "name: status\ndescription: Where: we are\npath: {project-root}/x\n",
    "bmm/workflows/status/init/workflow.yaml": '# Start\nname: "status-init"\n',
    "bmm/workflows/status/workflow-template.yaml": "name: template\n",
    "bmm/workflows/2-plan/prd/workflow-edit.md": described("Edits", "edit-prd"),
    "bmm/workflows/2-plan/prd/workflow-notes.md": "No name, so a companion",
    "bmm/workflows/2-plan/ux/workflow.md": "# Design",
    "core/tasks/index.xml": '<!-- x -->\n<task name="Index"\n  description="Lists files">',
    "core/tasks/engine.xml": '<task name="Engine" internal="true">',
    "core/tasks/methods.csv": "a,b",
    "core/tools/shard.xml": '<tool name="Shard">',
  };
  const catalog = await catalogOf(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`/p/${root}/${path}`, text])),
  );
  expect(summary(catalog)).toEqual([
    "agent bmm/pm: Plans",
    "agent bmm/writer: Writes",
    "workflow bmm/edit-prd: Edits",
    "workflow bmm/status: Where: we are",
    "workflow bmm/status-init: ",
    "workflow bmm/ux: Design",
    "task core/index: Lists files",
    "task core/shard: Shard",
  ]);
  expect(catalog.diagnostics).toEqual([]);
});

const manifest = 'canonicalId,name,description,module,path\r\n"s","sketch","Draws, ""fast""","cis","gone/SKILL.md"\r\n';
const skills = (tool) => ({
  [`/p/${tool}/skills/bmad-agent-pm/SKILL.md`]: described("Plans"),
  [`/p/${tool}/skills/bmad-agent-builder/SKILL.md`]: described("Builds"),
  [`/p/${tool}/skills/sketch/SKILL.md`]: described("Draws"),
  [`/p/${tool}/skills/sketch/agents/critic.md`]: "companion",
  [`/p/${tool}/skills/my-own/SKILL.md`]: described("Not BMAD"),
});

it("counts a skill that is copied for three tools once, and not what we generate", async () => {
  const catalog = await catalogOf({
    "/p/_bmad/_config/skill-manifest.csv": manifest,
    ...skills(".claude"),
    ...skills(".agents"),
    ...skills(".cursor"),
    "/p/.claude/agents/developer.md": described("Generated"),
    "/p/agents/chatbot.md": "The project's own code",
  });
  expect(ids(catalog)).toEqual(["agent bmad/bmad-agent-pm", "workflow bmad/bmad-agent-builder", "workflow cis/sketch"]);
  expect(catalog.resources.flatMap(({ shadows }) => shadows)).toEqual([]);
  expect(catalog.diagnostics).toEqual([]);
});

it("matches a tool's copy to its original in a module, and reports one that differs", async () => {
  const catalog = await catalogOf({
    "/p/_bmad/bmm/1-analysis/bmad-brief/SKILL.md": "original",
    "/p/.agents/skills/bmad-brief/SKILL.md": "original",
    "/p/.claude/skills/bmad-brief/SKILL.md": "edited",
  });
  expect(ids(catalog)).toEqual(["workflow bmm/bmad-brief"]);
  expect(catalog.diagnostics).toMatchObject([
    { code: "duplicate-resource", file: "/p/.claude/skills/bmad-brief/SKILL.md" },
  ]);
});

it("reads plain folders, modules and an installation in a remote", async () => {
  const files = {
    "/git/r/Agents/lead.MD": "x",
    "/git/r/ops/tasks/deploy.md": "x",
    "/git/r/_bmad/bmm/agents/pm.md": "x",
    "/git/r/node_modules/agents/no.md": "x",
    "/git/empty/README.md": "x",
  };
  const catalog = await catalogOf(files, { remotes: ["r", "empty"] });
  expect(ids(catalog)).toEqual(["agent bmm/pm", "agent custom/lead", "task ops/deploy"]);
  expect(catalog.diagnostics).toMatchObject([{ code: "empty-remote" }]);
});
