import { BmadError } from "@bmad/core";
import { describe, expect, it } from "vitest";
import { diffCatalogs } from "../src/diff.js";
import { catalogOf, ids, thrownBy } from "./memory.js";

const builtins = [{ kind: "agent", module: "swarm", name: "architect", content: "ours" }];
const everywhere = {
  "/p/bmad/agents/pm.md": "project",
  "/u/agents/pm.md": "user",
  "/git/one/agents/pm.md": "one",
  "/git/two/agents/PM.md": "two",
};

describe("priority", () => {
  it("takes the project over the user over each remote in turn, and says what is shadowed", async () => {
    const catalog = await catalogOf(everywhere, { remotes: ["one", "two"] });
    expect(ids(catalog)).toEqual(["agent custom/pm"]);
    expect(catalog.get("PM")).toMatchObject({
      content: "project",
      shadows: [
        { source: "user", path: "/u/agents/pm.md" },
        { source: "git", remote: "one", commit: "c0ffee" },
        { source: "git", remote: "two" },
      ],
    });
  });

  it.each([
    ["auto", ["project", "builtin"]],
    ["local", ["project"]],
    ["user", ["user"]],
    ["strict", ["git"]],
  ])("mode %s", async (mode, sources) => {
    const { resources } = await catalogOf(everywhere, { remotes: ["one"], builtins, mode });
    expect(resources.map(({ source }) => source)).toEqual(sources);
  });

  it("fetches nothing in a mode without git, and survives a remote that fails", async () => {
    const fetch = () => Promise.reject(new BmadError("down", "It is down.", { hint: "Wait." }));
    const git = { remotes: ["one"], fetch };
    expect((await catalogOf(everywhere, { git, mode: "local" })).diagnostics).toEqual([]);
    const catalog = await catalogOf(everywhere, { git });
    expect(catalog.diagnostics).toEqual([{ code: "down", severity: "error", message: "It is down.", hint: "Wait." }]);
    expect(catalog.get("pm").content).toBe("project");
  });

  it("keeps another module's namesake apart from a built-in, which an override replaces", async () => {
    const files = { "/p/_bmad/bmm/agents/architect.md": "theirs", "/p/_bmad/bmm/agents/pm.md": "theirs" };
    const plain = await catalogOf(files, { builtins });
    expect([plain.get("architect").content, plain.get("swarm/architect").content]).toEqual(["theirs", "ours"]);

    const overrides = { "/p/overrides/agents/architect.md": "mine", "/p/overrides/agents/pm.md": "mine" };
    const catalog = await catalogOf({ ...files, ...overrides }, { builtins });
    expect(catalog.get("architect")).toMatchObject({ module: "swarm", source: "override" });
    expect(catalog.get("pm")).toMatchObject({ module: "bmm", source: "override", shadows: [{ source: "project" }] });
  });
});

describe("names", () => {
  const files = {
    "/u/a/agents/dev.md": "a",
    "/u/b/agents/dev.md": "b",
    "/u/a/tasks/review.md": "task",
    "/u/a/workflows/review.md": "workflow",
    "/u/skills/bmad-agent-ux/SKILL.md": "ux",
  };

  it("refuses a name that the highest source has twice", async () => {
    const catalog = await catalogOf(files);
    expect(thrownBy(() => catalog.get("dev"))).toMatchObject({
      code: "ambiguous-resource",
      hint: "Use the full name: a/dev or b/dev.",
    });
    expect(thrownBy(() => catalog.get("a/review"))).toMatchObject({ code: "ambiguous-resource" });
    expect([catalog.get("b/dev").content, catalog.get("review", "task").content]).toEqual(["b", "task"]);
    expect((await catalogOf({ ...files, "/p/bmad/agents/dev.md": "p" })).get("dev").content).toBe("p");
  });

  it.each([
    ["reveiw", "a/review"],
    ["c/dev", "a/dev or b/dev"],
    ["ux", "custom/bmad-agent-ux"],
  ])("suggests for %s", async (typed, likely) => {
    const catalog = await catalogOf(files);
    expect(thrownBy(() => catalog.get(typed))).toMatchObject({
      code: "resource-not-found",
      hint: `Did you mean ${likely}?`,
    });
  });
});

it("tells what was added, changed and removed between two scans", async () => {
  const before = await catalogOf({ "/u/agents/a.md": "1", "/u/agents/b.md": "1", "/u/agents/c.md": "1" });
  const after = await catalogOf({ "/u/agents/a.md": "1", "/u/agents/b.md": "2", "/u/agents/d.md": "1" });
  const changes = diffCatalogs(before, after).map(({ change, resource }) => `${change} ${resource.name}`);
  expect(changes).toEqual(["changed b", "added d", "removed c"]);
});
