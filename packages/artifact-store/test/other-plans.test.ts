import { changedFingerprints, storyFingerprints } from "@bmad/documents";
import { describe, expect, test } from "vitest";
import { codes, epic, load, PRD, pathsOf, SPRINT, storyIds } from "./projects.js";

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
    const once = (version) => ({ history: { commits: async () => [], versions: async () => [text, version] } });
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
  expect(stored.diagnostics).toContainEqual(expect.objectContaining({ code: "several-candidates", file: path }));
});

test("the workflow's status file counts only where there is no sprint file", async () => {
  const files = { "docs/epics.md": epic(1), "docs/bmm-workflow-status.yaml": "stories:\n  1-1-lend: done\n" };
  const statusIn = async (more) => (await load({ ...files, ...more })).plan.stories[0].status;
  expect(await statusIn({})).toBe("done");
  expect(await statusIn({ "docs/sprint-status.yaml": "development_status:\n  2-1-fix: backlog\n" })).toBe("backlog");
});

describe("evidence, where the sprint file chooses among features", () => {
  const [LOANS, REPAIRS] = ["docs/features/loans/epics.md", "docs/features/repairs/epics.md"];
  const features = { [LOANS]: epic(1), [REPAIRS]: epic(7, "Repair") + epic(8, "Oil") };
  const sprint = (...keys) => ({ "docs/sprint-status.yaml": `development_status:\n  ${keys.join("\n  ")}\n` });
  const storyOf = ({ plan }, id) => plan.stories.find((story) => story.id === id);

  /** Records a story while `epics` are read, and says what it is once the files have `changes`. */
  async function stateOf(id, epics, files, changes = {}) {
    const before = await load(files, { paths: { epics } });
    const fingerprints = storyFingerprints(before.plan, storyOf(before, id));
    const rest = { run: "r", completedAt: "2026-01-31T10:00:00Z", tests: null, review: null, notes: "" };
    const record = JSON.stringify({ version: 1, story: id, fingerprints, ...rest });
    const { layout } = await load(files);
    const stored = await load({ ...files, ...changes, [`${layout.evidence}/${id}.json`]: record });
    const story = storyOf(stored, id);
    const changed = changedFingerprints(stored.evidence[id].fingerprints, storyFingerprints(stored.plan, story));
    return changed.length > 0 ? "stale" : story.status;
  }

  test.each([
    ["1.1", LOANS, "backlog"],
    ["7.1", LOANS, "backlog"],
    ["7.1", REPAIRS, "backlog"],
    ["7.1", REPAIRS, "done"],
  ])("story %s, recorded under %s, stays done when the last story is %s", async (id, epics, last) => {
    const files = { ...features, ...sprint("1-1-lend: done", "7-1-repair: done", `8-1-oil: ${last}`) };
    expect(await stateOf(id, epics, files)).toBe("done");
  });

  test("goes stale when the story's criteria change", async () => {
    const files = { ...features, ...sprint("7-1-repair: done", "8-1-oil: backlog") };
    const changes = { [REPAIRS]: features[REPAIRS].replace("It is lent", "It is whole") };
    expect(await stateOf("7.1", REPAIRS, files, changes)).toBe("stale");
  });

  test("does not prove another feature's story with the same id", async () => {
    const repairs = epic(1, "Repair") + epic(8, "Oil");
    const files = { ...features, [REPAIRS]: repairs, ...sprint("1-1-repair: done", "8-1-oil: backlog") };
    expect(await stateOf("1.1", LOANS, files)).toBe("stale");
  });
});

test.each([
  ["docs/modules/epic-2-repairs.md", epic(2, "Repair"), true],
  ["docs/repairs/epics.md", epic(1, "Repair"), true],
  ["docs/prd-repairs.md", epic(2, "Repair"), true],
  ["docs/modules/epic-1-loans.md", epic(1), false],
  ["docs/modules/epic-2-loans.md", epic(2), false],
  ["docs/archive/epic-2-repairs.md", epic(2, "Repair"), false],
  ["docs/epic-2-repairs.md", epic(2, "Repair"), false],
])("%s, with %j, has stories that are not read: %s", async (file, text, isUnread) => {
  const { diagnostics } = await load({ "docs/prd.md": PRD, "docs/epics.md": epic(1), [file]: text });
  const warnings = diagnostics.filter(({ code }) => code === "unread-stories");
  expect(warnings).toMatchObject(isUnread ? [{ severity: "warning", file, line: 3 }] : []);
});

test("a story that only the sprint file names is still missed in the file that describes it", async () => {
  const { diagnostics } = await load({
    "docs/epics.md": epic(1),
    "docs/sprint-status.yaml": "development_status:\n  2-1-repair: backlog\n",
    "docs/modules/epic-2-repairs.md": epic(2, "Repair"),
  });
  expect(diagnostics.filter(({ code }) => code === "unread-stories")).toHaveLength(1);
});

test("a PRD in _bmad/ is read where there is no other, and leaves a record that was made without it valid", async () => {
  const epics = "## Epic 1: Loans\n\n### Story 1.1: Lend\n\n**Acceptance Criteria:**\n\n1. It is lent (FR1).\n";
  const files = { "docs/epics.md": epics, "docs/sprint-status.yaml": SPRINT };
  const { plan, layout } = await load(files);
  const rest = { run: "r", completedAt: "2026-01-31T10:00:00Z", tests: null, review: null, notes: "" };
  const record = { version: 1, story: "1.1", fingerprints: storyFingerprints(plan, plan.stories[0]), ...rest };
  const stored = await load({ ...files, "_bmad/prd.md": PRD, [`${layout.evidence}/1.1.json`]: JSON.stringify(record) });
  expect(pathsOf(stored).prd).toBe("_bmad/prd.md");
  expect(stored.evidence["1.1"].fingerprints).toEqual(storyFingerprints(stored.plan, stored.plan.stories[0]));
  expect(stored.evidence["1.1"].fingerprints).toHaveProperty("FR1");
  expect(pathsOf(await load({ "_bmad/prd.md": PRD, "docs/prd.md": PRD })).prd).toBe("docs/prd.md");
});

test.each(["user-stories.md", "sprint-plan-2026-03-01.md"])("stories in %s are named, and not read", async (name) => {
  const stored = await load({ "docs/epics.md": epic(1), [`docs/${name}`]: epic(7, "Repair") });
  expect(storyIds(stored)).toEqual(["1.1"]);
  expect(stored.diagnostics).toMatchObject([{ code: "unread-stories", file: `docs/${name}` }]);
});

test("a sprint file may list its stories by story_id", async () => {
  const sprint = 'sprints:\n  - number: 1\n    stories:\n      - story_id: "1.1"\n        status: completed\n';
  const { plan } = await load({ "docs/epics.md": epic(1), "docs/sprint-status.yaml": sprint });
  expect(plan.stories).toMatchObject([{ id: "1.1", status: "done" }]);
});

test.each([
  ["draft", {}, ["docs/specs/spec-maps/stories.yaml"]],
  ["done", {}, []],
  ["draft", { spec: "docs/specs/spec-loans/SPEC.md" }, []],
])("another spec whose story is %s, with the paths %j, is named in %j", async (status, paths, named) => {
  const spec = (name, value) => ({
    [`docs/specs/spec-${name}/SPEC.md`]: "# Spec\n\nText.\n",
    [`docs/specs/spec-${name}/stories.yaml`]: '- {id: "1", title: Lend, description: Lent.}',
    [`docs/specs/spec-${name}/stories/1-lend.md`]: `---\nstatus: ${value}\n---\n`,
  });
  const { diagnostics } = await load({ ...spec("loans", "done"), ...spec("maps", status) }, { paths });
  expect(diagnostics.filter(({ code }) => code === "unread-stories").map(({ file }) => file)).toEqual(named);
});

test.each([
  [".bmad-ephemeral", {}, "done"],
  [".work", { ".bmad/bmm/config.yaml": "dev_ephemeral_location: '{project-root}/.work'" }, "done"],
  [".bmad", {}, "done"],
  ["_bmad/implementation-artifacts", {}, "done"],
  [".bmad/bmm", {}, "backlog"],
  [".bmad-ephemeral", { "_bmad/bmm/config.yaml": "implementation_artifacts: _bmad-output/work" }, "backlog"],
  [".bmad-ephemeral", { "docs/sprint-status.yaml": "development_status:\n  1-1-lend: review" }, "review"],
  [".work", {}, "backlog"],
])("statuses in %s, with the settings %j, give %s", async (folder, settings, status) => {
  const { plan } = await load({
    ...settings,
    "docs/epics.md": epic(1),
    [`${folder}/sprint-status.yaml`]: SPRINT,
    [`${folder}/stories/1-1-a.md`]: "# Story 1.1: A\n\nStatus: review",
  });
  expect([plan.stories[0].status, plan.stories[0].storyFile !== undefined]).toEqual([status, status === "done"]);
});

test("evidence holds that is from before the story files in BMAD's folders were read, until the epics change", async () => {
  const { plan, layout } = await load({ "docs/epics.md": epic(1) });
  const rest = { run: "r", completedAt: "2026-01-31T10:00:00Z", tests: null, review: null, notes: "" };
  const record = { version: 1, story: "1.1", fingerprints: storyFingerprints(plan, plan.stories[0]), ...rest };
  const changedWith = async (epics) => {
    const stored = await load({
      "docs/epics.md": epics,
      ".bmad-ephemeral/sprint-status.yaml": SPRINT,
      ".bmad-ephemeral/stories/1-1-lend.md": "# Story 1.1: Lend\n\n## Acceptance Criteria\n\n1. A member has it.",
      [`${layout.evidence}/1.1.json`]: JSON.stringify(record),
    });
    expect(stored.plan.stories[0].criteria).toEqual(["A member has it."]);
    return changedFingerprints(
      stored.evidence["1.1"].fingerprints,
      storyFingerprints(stored.plan, stored.plan.stories[0]),
    );
  };
  expect(await changedWith(epic(1))).toEqual([]);
  expect(await changedWith(epic(1, "Sell"))).toEqual(["story"]);
});

test.each([
  ["Lend a tool | ✅ fertig", {}, "done"],
  ["Lend a tool | To do", {}, "backlog"],
  ["Paint walls | Done", {}, "backlog"],
  ["Lend | Done", { "docs/stories/1.1.story.md": "# Story 1.1: Lend\n\nStatus: InProgress" }, "in-progress"],
  ["Lend | To do", { "docs/bmm-workflow-status.yaml": "stories:\n  1-1-lend: done\n" }, "done"],
  ["Lend a tool | Done", { "docs/sprint-status.yaml": "development_status:\n  1-1-lend: review" }, "review"],
])("the row %j of sprint-status.md, beside %j, gives %s", async (row, files, status) => {
  const table = `| Story | Title | Status |\n| - | - | - |\n| 1.1 | ${row} |`;
  const { plan } = await load({ ...files, "docs/epics.md": epic(1), "docs/sprint-status.md": table });
  expect(plan.stories[0].status).toBe(status);
});

test("documents in `.bmad` are read only where there is no other plan", async () => {
  const files = { ".bmad/planning/epics.md": epic(7) };
  expect(storyIds(await load(files))).toEqual(["7.1"]);
  expect(storyIds(await load({ ...files, "docs/prd.md": `${PRD}\n${epic(1)}` }))).toEqual(["1.1"]);
});
