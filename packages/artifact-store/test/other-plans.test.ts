import { expect, test } from "vitest";
import { codes, epic, load, PRD, pathsOf, SPRINT } from "./projects.js";

test.each([
  [
    "Spec Kit",
    { "specs/003-fines/spec.md": "# Feature Specification: Fines\n\nText.", "specs/003-fines/research.md": "Text." },
  ],
  ["Kiro", { ".kiro/specs/fines/requirements.md": "# Requirements" }],
  ["OpenSpec", { "openspec/specs/fines/spec.md": "### Requirement: Fines" }],
])("a plan of %s is named, and not read", async (tool, files) => {
  const alone = await load(files);
  expect(pathsOf(alone)).toEqual({});
  expect(alone.diagnostics).toMatchObject([
    { code: "foreign-plan", severity: "warning", message: expect.stringContaining(tool) },
  ]);
  expect((await load({ ...files, "docs/prd.md": PRD })).diagnostics).toMatchObject([{ severity: "info" }]);
});

test("the sprint file that fits the epics is preferred to one in a likelier place", async () => {
  const stored = await load({
    "docs/epics.md": epic(1),
    "docs/sprint-status.yaml": SPRINT,
    "_bmad-output/implementation-artifacts/sprint-status.yaml": "development_status:\n  1-1-paint-walls: backlog",
  });
  expect(stored.plan.stories[0].status).toBe("done");
  expect(stored.diagnostics).toMatchObject([{ code: "several-candidates", file: "docs/sprint-status.yaml" }]);
});

test.each(["", "development_status:\n"])(
  "the sprint file %j is an error only where work was finished",
  async (text) => {
    const files = { "docs/epics.md": epic(1), "docs/sprint-status.yaml": text };
    const once = (version) => ({ earlierVersions: async () => [text, version] });
    const record = {
      version: 1,
      story: "1.1",
      run: "r",
      completedAt: "2026-01-31T10:00:00Z",
      fingerprints: {},
      tests: null,
      review: null,
      notes: "",
    };
    expect(codes(await load(files, once(SPRINT)))).toContain("sprint-emptied");
    expect(codes(await load({ ...files, "docs/swarm/evidence/1.1.json": JSON.stringify(record) }))).toContain(
      "sprint-emptied",
    );
    expect(codes(await load(files, once(SPRINT.replace("done", "backlog"))))).not.toContain("sprint-emptied");
  },
);

test.each([
  ["7-1-repair: backlog", "docs/features/repairs/epics.md"],
  ["7-1-repair: done", "docs/features/loans/epics.md"],
  ["7-1-repair: backlog\n  1-1-lend: review", "docs/features/loans/epics.md"],
])("of two features' epics, the sprint file's %j chooses %s", async (keys, path) => {
  const stored = await load({
    "docs/features/loans/epics.md": epic(1),
    "docs/features/repairs/epics.md": epic(7, "Repair"),
    "docs/sprint-status.yaml": `development_status:\n  ${keys}\n`,
  });
  expect(pathsOf(stored).epics).toBe(path);
  expect(stored.diagnostics).toMatchObject([{ code: "several-candidates", file: path }]);
});

test("the workflow's status file counts only where there is no sprint file", async () => {
  const files = { "docs/epics.md": epic(1), "docs/bmm-workflow-status.yaml": "stories:\n  1-1-lend: done\n" };
  const statusIn = async (more) => (await load({ ...files, ...more })).plan.stories[0].status;
  expect(await statusIn({})).toBe("done");
  expect(await statusIn({ "docs/sprint-status.yaml": "development_status:\n  2-1-fix: backlog\n" })).toBe("backlog");
});
