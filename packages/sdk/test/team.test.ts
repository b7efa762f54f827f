import { describe, expect, it } from "vitest";
import { pinSources } from "../src/context/sources/pins.js";
import { loadTeam, openProject } from "../src/index.js";
import { project } from "./project.js";

function remote(files) {
  const upstream = project(files);
  upstream.commit();
  return { ...upstream, url: `git+file://${upstream.root}`, head: () => upstream.git("rev-parse", "HEAD") };
}

async function teamOf(box, options = { personal: true }) {
  const { host } = box;
  const { members, diagnostics } = await loadTeam(host, await openProject(host), options);
  return { ...Object.fromEntries(members.map((member) => [member.name, member])), diagnostics };
}

describe("the team", () => {
  it("applies each layer, and leaves a BMAD installation's namesake out", async () => {
    const team = await teamOf(
      project({
        "swarm.yaml": "agents:\n  qa: {enabled: false}\n  developer: {model: opus, extra_rules: [No globals]}\n",
        "_bmad/bmm/agents/architect.md": "Theirs",
        "bmad/swarm/agents/developer.md": "Ours",
        "overrides/agents/reviewer.md": "Mine",
        "overrides/agents/dba.md": "New",
      }),
    );
    expect(team).toMatchObject({
      architect: { source: "builtin" },
      developer: { source: "project", model: "opus", prompt: expect.stringMatching(/^Ours.*No globals$/s) },
      reviewer: { source: "override", prompt: "Mine", upstream: { source: "builtin" } },
      dba: { source: "override" },
      diagnostics: [],
    });
    expect(team.qa).toBeUndefined();
  });

  it("takes no hook, server or permission mode from a remote", async () => {
    const keys = "tools: Read\nhooks: {Stop: []}\nmcpServers: [x]\npermissionMode: bypassPermissions";
    const text = `---\n${keys}\n---\nTest.`;
    const { url } = remote({ "swarm/agents/qa.md": text });
    const team = await teamOf(
      project({ "swarm.yaml": `sources: {remotes: ["${url}"]}`, "overrides/agents/dba.md": text }),
    );
    expect(team.qa.fields).toEqual({ tools: "Read" });
    expect(team.dba.fields).toHaveProperty("hooks");
    expect(team.diagnostics).toMatchObject([
      { code: "remote-keys-withheld", message: expect.stringContaining("hooks, mcpServers, permissionMode") },
    ]);
  });

  it("takes in any agent that swarm.yaml names, and has the built-ins in every mode", async () => {
    const box = project({
      "swarm.yaml": "sources: {mode: local}\nagents:\n  pm: {enabled: true}\n  bmm/architect: {model: opus}\n",
      "_bmad/bmm/agents/architect.md": "Theirs",
      "_bmad/bmm/agents/pm.md": "Plans",
    });
    expect(await teamOf(box)).toMatchObject({
      pm: { prompt: "Plans" },
      "bmm-architect": { prompt: "Theirs", model: "opus" },
      architect: { source: "builtin", model: undefined },
    });
  });

  it("takes from the home folder only when asked to", async () => {
    const box = project({ "../home/.bmad/swarm/agents/qa.md": "Personal" });
    expect((await teamOf(box)).qa.source).toBe("user");
    expect((await teamOf(box, { personal: false })).qa.source).toBe("builtin");
  });

  it("is in error with a misspelt name or a broken file of its own, but not for another's file", async () => {
    const broken = "---\na: b: c\n---\nx";
    const { diagnostics } = await teamOf(
      project({
        "swarm.yaml": "agents:\n  develper: {model: opus}\n  Reviewer: {model: opus}\n",
        "overrides/agents/qa.md": broken,
        "bmad/agents/other.md": broken,
        "bmad/swarm/agents/architect.md": broken,
      }),
    );
    expect(diagnostics).toMatchObject([
      { severity: "error", file: "overrides/agents/qa.md" },
      { severity: "warning", file: "bmad/agents/other.md" },
      { severity: "error", file: "bmad/swarm/agents/architect.md" },
      { severity: "error", code: "unknown-agent", file: "swarm.yaml", line: 2, hint: "Did you mean developer?" },
      { severity: "error", line: 3, hint: "Did you mean reviewer?" },
    ]);
  });

  it("follows swarm.lock in a fresh clone, wherever upstream has gone", async () => {
    const team = remote({ "swarm/agents/qa.md": "First" });
    const first = team.head();
    team.write({ "swarm/agents/qa.md": "Second" });
    team.commit();
    const box = project({
      "swarm.yaml": `sources:\n  remotes: ["${team.url}"]\n`,
      "swarm.lock": `version: 1\nsources:\n  "${team.url}": "${first}"\n`,
    });
    const { host } = box;
    const { pins, changes } = await pinSources(host, await openProject(host), { move: true });
    expect(changes).toMatchObject([{ from: first, to: team.head(), files: [{ path: "swarm/agents/qa.md" }] }]);
    expect((await teamOf(box)).qa.prompt).toBe("First");
    expect((await teamOf(box, { personal: false, pins })).qa.prompt).toBe("Second");
  });
});
