import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { openContext } from "../src/context/context.js";
import { approve, check, status } from "../src/index.js";
import { project } from "./project.js";

const PRD = "artifacts/planning/prd.md";
const prd = "# Seed library\n\n- FR1: A member can borrow seeds.\n- FR2: A member can return seeds.\n";
const story = (id: number) =>
  `### Story 1.${id}: Step ${id}\n\n**Acceptance Criteria:**\n\n1. The ledger shows it (FR${id}).\n\n`;
const plan = {
  [PRD]: prd,
  "artifacts/design/architecture.md": "# Architecture\n\nOne process keeps one ledger.\n",
  "artifacts/implementation/epics.md": `## Epic 1: Lending\n\n${story(1)}${story(2)}`,
  "artifacts/implementation/sprint-status.yaml": "development_status:\n  1-1-step: done\n  1-2-step: backlog\n",
};

describe("status", () => {
  it("tells where a plan stands, with no set-up", async () => {
    const box = project(plan);
    expect(await status(box.host, {})).toMatchObject({
      method: "swarm",
      phase: "implementation",
      artifacts: { prd: { path: PRD, state: "ready" }, ux: { path: null, state: "missing" } },
      counts: { requirements: 2, epics: 1, stories: 2 },
      sprint: { total: 2, done: 1 },
      stories: [{ id: "1.1", epic: "1", title: "Step 1", status: "done", stale: false }, { status: "backlog" }],
      diagnostics: [],
    });
  });

  it("shows a story that is stale, from committed files alone", async () => {
    const box = project(plan);
    const { stored } = await openContext(box.host);
    const recorded = Object.fromEntries(
      stored.plan.requirements.slice(0, 1).map(({ id, fingerprint }) => [id, fingerprint]),
    );
    const fingerprints = { ...recorded, story: stored.plan.stories[0]?.fingerprint };
    const evidence = {
      version: 1,
      story: "1.1",
      run: "r",
      completedAt: "2026-03-01T10:00:00Z",
      tests: null,
      review: null,
      notes: "",
      fingerprints,
    };
    box.write({ [`${stored.layout.evidence}/1.1.json`]: JSON.stringify(evidence) });
    expect((await status(box.host, {})).stories[0]).toMatchObject({ evidence: true, stale: false });
    box.write({ [PRD]: prd.replace("borrow", "buy") });
    expect(await status(box.host, {})).toMatchObject({
      stories: [{ stale: true, staleReason: "FR1 changed" }, { stale: false }],
      diagnostics: [{ code: "stale-story" }],
    });
  });

  it("finds no fault with an empty folder, which `check` does not pass", async () => {
    const { host } = project({});
    expect(await status(host, {})).toMatchObject({ phase: null, sprint: null, diagnostics: [] });
    expect(await check(host, {})).toMatchObject({ ok: false, diagnostics: [{ code: "no-plan" }] });
  });

  it("follows BMAD's phases and names its installed skill", async () => {
    const { host } = project({
      "_bmad-output/planning-artifacts/prd.md": prd,
      ".claude/commands/bmad/bmm/workflows/create-epics-and-stories.md": "Write epics.",
      "swarm.yaml": "methodology:\n  phases:\n    design: {enabled: false}\n",
    });
    const { phases, next } = await status(host, {});
    expect(phases.map(({ state }) => state)).toEqual(["skipped", "complete", "disabled", "pending"]);
    expect(next).toContain("/bmad:bmm:workflows:create-epics-and-stories");
  });

  it("calls a PRD that is not UTF-8 a draft, and says why once", async () => {
    const { artifacts, diagnostics } = await status(
      project({ [PRD]: Buffer.from(`\uFEFF${prd}`, "utf16le") }).host,
      {},
    );
    expect(artifacts.prd).toMatchObject({ state: "draft", reason: expect.stringContaining("UTF-8") });
    expect(diagnostics).toHaveLength(1);
  });
});

describe("a user's own method", () => {
  const page = readFileSync(new URL("../../../docs/phases.md", import.meta.url), "utf8");
  const method = /# method\.yaml\n([^`]+)/.exec(page)?.[1] ?? "";
  const files = { [PRD]: prd, "swarm.yaml": "methodology:\n  method: method.yaml\n", "method.yaml": method };

  it("finds and judges the artifacts of the manual's example", async () => {
    const box = project({ ...files, "security/template.md": "List each threat here." });
    expect((await status(box.host, {})).next).toBe("Write the threat model: run `make threat-model`.");
    box.write({ "security/web.md": "# Threats\n\nTODO\n" });
    expect((await check(box.host, {})).diagnostics).toMatchObject([
      { code: "empty-document", file: "security/web.md" },
    ]);
    box.write({ "security/web.md": "# Threats\n\nA member may forge a return.\n" });
    expect(await status(box.host, {})).toMatchObject({ phase: "security", phases: [{}, { state: "complete" }, {}] });
  });

  it("says that a pattern does not choose one of the plan's documents", async () => {
    const own = method.replace("title: PRD", "patterns: [needs.md]");
    const { host } = project({ "swarm.yaml": files["swarm.yaml"], "method.yaml": own, "needs.md": prd });
    expect((await status(host, {})).diagnostics).toMatchObject([{ code: "unused-pattern", file: "needs.md" }]);
  });

  it.each([
    [{ "method.yaml": method.replace("patterns", "paterns") }, /method\.yaml:14: .*paterns/],
    [{ "swarm.yaml": "methodology:\n  method: swam\n" }, /neither a preset nor a file/],
  ])("refuses one that is wrong: %#", async (change, message) => {
    const refusal = { kind: "usage", message: expect.stringMatching(message) };
    await expect(status(project({ ...files, ...change }).host, {})).rejects.toMatchObject(refusal);
  });
});

describe("check", () => {
  const vague = Array.from({ length: 9 }, (_, index) => `- NFR${index + 1}: The page is fast.\n`).join("");

  it("takes severities from swarm.yaml, and doubts a misspelt code", async () => {
    const checks = "checks:\n  vague-wording: off\n  stale-stroy: error\n";
    const { diagnostics } = await check(project({ ...plan, [PRD]: prd + vague, "swarm.yaml": checks }).host, {});
    expect(diagnostics).toMatchObject([
      { code: "unknown-check", file: "swarm.yaml", line: 3, hint: "Did you mean stale-story?" },
    ]);
  });
});

describe("approve", () => {
  it("holds until the wording changes, and can then be renewed", async () => {
    const box = project(plan);
    const state = async () => (await status(box.host, {})).artifacts.prd.state;
    expect(await approve(box.host, { artifact: "PRD" })).toMatchObject({ path: PRD, changed: true });
    box.write({ [PRD]: prd.replace("FR1:", "**FR1:**") });
    expect([await state(), (await approve(box.host, { artifact: "prd" })).changed]).toEqual(["approved", false]);
    box.write({ [PRD]: prd.replace("borrow", "buy") });
    expect(await state()).toBe("stale");
    await approve(box.host, { artifact: `./${PRD}` });
    expect(await state()).toBe("approved");
  });

  it.each([
    ["prd", "gate-failed"],
    ["ux", "missing-document"],
    ["roadmap", "unknown-artifact"],
  ])("refuses %s", async (artifact, code) => {
    await expect(approve(project({ [PRD]: "# Title" }).host, { artifact })).rejects.toMatchObject({ code });
  });
});
