import { describe, expect, test } from "vitest";
import { findProjectRoot, loadPlan } from "../src/index.js";
import { codes, epic, load, PRD, pathsOf, project, SPRINT, STORY, storyIds, TEXT } from "./projects.js";

const PLANNING = "_bmad-output/planning-artifacts";
const BUILDING = "_bmad-output/implementation-artifacts";
const V4_SHARDED = { ".bmad-core/core-config.yaml": "prd:\n  prdSharded: true\n  prdShardedLocation: docs/prd\n" };

describe("layouts", () => {
  test.each([
    [
      "artifacts/planning/prd.md",
      "artifacts/design/architecture.md",
      "artifacts/implementation/epics.md",
      "artifacts/implementation/sprint-status.yaml",
    ],
    ["docs/PRD.md", "docs/Architecture.md", "docs/epics.md", "docs/sprint-status.yaml"],
    [
      "docs/prd.md",
      "docs/solution-architecture.md",
      "docs/epics-and-stories.md",
      "docs/sprint-artifacts/sprint-status.yaml",
    ],
    [
      "_bmad-output/prd.md",
      "_bmad-output/architecture.md",
      "_bmad-output/project-planning-artifacts/epics.md",
      `${BUILDING}/sprint-status.yml`,
    ],
    [
      `${PLANNING}/prd/index.md`,
      `${PLANNING}/architecture/index.md`,
      `${PLANNING}/epics/index.md`,
      `${BUILDING}/sprint-status.yaml`,
    ],
    [
      `${PLANNING}/prds/prd-old-shed-2026-01-31/prd.md`,
      `${PLANNING}/architecture/architecture-shed-2026-02-01/ARCHITECTURE-SPINE.md`,
      `${PLANNING}/epics/epics-shed-2026-02-02/epics.md`,
      `${BUILDING}/sprint-status.yaml`,
    ],
    [
      "{output_folder}/planning-artifacts/prd-shed.md",
      "{output_folder}/architecture-shed.md",
      "{output_folder}/shed-epics.md",
      "{output_folder}/sprint_status.yaml",
    ],
    ["PRD.md", "ARCHITECTURE.md", "EPICS.md", "sprint-status.yaml"],
  ])("%s and its neighbours are found with no configuration", async (prd, architecture, epics, sprint) => {
    const stored = await load({ [prd]: PRD, [architecture]: TEXT, [epics]: epic(1), [sprint]: SPRINT });
    expect(pathsOf(stored)).toEqual({ prd, architecture, epics, sprint });
    expect(stored.layout).toMatchObject({ documents: { prd, architecture, epics }, sprintStatus: sprint });
    expect(stored.layout.style).toBe(prd.startsWith("artifacts") ? "swarm" : "bmad");
    expect(stored.plan.stories).toMatchObject([{ id: "1.1", status: "done" }]);
    expect(stored.diagnostics).toEqual([]);
  });

  test.each([
    ["brief", "docs/brief.md"],
    ["brief", `${PLANNING}/product-brief-shed-2026-01-31.md`],
    ["brief", `${PLANNING}/briefs/brief-shed-2026-01-31/brief.md`],
    ["research", "artifacts/exploration/market-research.md"],
    ["research", `${PLANNING}/research/technical-locks-research-2026-01-31.md`],
    ["ux", "docs/front-end-spec.md"],
    ["ux", `${PLANNING}/ux-design-specification.md`],
    ["ux", `${PLANNING}/ux-designs/ux-shed-2026-01-31/DESIGN.md`],
    ["spec", "_bmad-output/specs/spec-loans/SPEC.md"],
    ["context", "_bmad-output/project-context.md"],
  ])("the %s may be %s", async (kind, path) => {
    expect(pathsOf(await load({ [path]: TEXT }))).toEqual({ [kind]: path });
  });

  test.each([
    ["_bmad/bmm/config.yaml", "output_folder: {project-root}/work/out\n"],
    [".bmad/bmm/config.yaml", "\uFEFFplanning_artifacts: 'work/out'\r\n"],
    ["bmad/core/config.yaml", 'output_folder: "{project-root}\\work"\n'],
    ["_bmad/config.toml", '[core]\noutput_folder = "{project-root}/work/out"\n'],
    ["_bmad/bmm/config.yaml", "output_folder: somewhere-else\n"],
  ])("%s saying %j leads to an unusual folder", async (config, text) => {
    expect(pathsOf(await load({ [config]: text, "work/out/prd.md": PRD }))).toEqual({ prd: "work/out/prd.md" });
  });

  test("v4 has its epics inside the PRD, or among its shards", async () => {
    const whole = { "docs/prd.md": PRD + epic(1), "docs/stories/1.1.story.md": STORY };
    expect(pathsOf(await load(whole))).toEqual({ prd: "docs/prd.md", epics: "docs/prd.md" });
    const shards = {
      "docs/prd/index.md": TEXT,
      "docs/prd/needs.md": PRD,
      "docs/prd/epic-1-loans.md": epic(1),
      "docs/prd/史诗-2.md": epic(2),
    };
    const stored = await load({ ...whole, ...shards, ...V4_SHARDED });
    expect(pathsOf(stored)).toEqual({ prd: "docs/prd/index.md", epics: "docs/prd" });
    expect(stored.plan.stories).toMatchObject([{ id: "1.1", status: "done" }, { id: "2.1" }]);
    expect(stored).toMatchObject({
      bmadVersion: "4",
      layout: { sprintStatus: "docs/sprint-status.yaml", stories: "docs/stories" },
    });
  });

  test("each epic may have a folder, with its stories in it", async () => {
    const stored = await load({
      "docs/epics/epic-1-loans/epic.md": epic(1),
      "docs/epics/epic-1-loans/stories/1-1-lend.md": STORY,
      "docs/epics/epic-2-fees/epic-2.md": epic(2),
    });
    expect(pathsOf(stored)).toEqual({ epics: "docs/epics" });
    expect(stored.plan.stories).toMatchObject([{ id: "1.1", status: "done" }, { id: "2.1" }]);
  });

  test("a spec with a list of stories needs no PRD", async () => {
    const folder = "_bmad-output/specs/spec-loans";
    const stored = await load({
      [`${folder}/SPEC.md`]: TEXT,
      [`${folder}/stories.yaml`]:
        '- {id: "1", title: Lend, description: Lent.}\n- {id: "2", title: Return, description: Back.}',
      [`${folder}/stories/1-lend.md`]: "---\nstatus: done\n---\n",
    });
    expect(stored.plan.stories).toMatchObject([
      { id: "1", status: "done" },
      { id: "2", status: "backlog" },
    ]);
  });

  test("an early swarm project has decisions for an architecture and a sprint plan for epics", async () => {
    const stored = await load({
      "artifacts/design/decisions/adr-001-locks.md": TEXT,
      "artifacts/implementation/sprint-plan.md":
        "| ID | Story | Dependencies |\n|---|---|---|\n| A-FIX-2 | Oil | None |",
      "artifacts/implementation/stories/story-A-FIX-2.md": STORY,
    });
    expect(pathsOf(stored)).toEqual({
      architecture: "artifacts/design/decisions",
      epics: "artifacts/implementation/sprint-plan.md",
    });
    expect(stored.plan.stories).toMatchObject([{ id: "A-FIX-2", status: "done" }]);
    expect(stored.layout.documents.architecture).toBe("artifacts/design/architecture.md");
  });

  test("a stream's folder is flat", async () => {
    const stored = await load(
      { "prd.md": PRD, "epics/epic-1.md": epic(1), "stories/1-1-lend.md": STORY },
      { flat: true },
    );
    expect(pathsOf(stored)).toEqual({ prd: "prd.md", epics: "epics" });
    expect(stored.layout).toMatchObject({
      documents: { architecture: "architecture.md" },
      evidence: "evidence",
      stories: "stories",
    });
  });

  test("a project with no plan is told where to write one", async () => {
    expect((await load({ "README.md": TEXT }, { artifactsDir: "./plan/" })).layout.documents.prd).toBe(
      "plan/planning/prd.md",
    );
    const installed = await load({ "_bmad/_config/manifest.yaml": "installation:\n  version: 6.3.0\n" });
    expect(installed).toMatchObject({
      bmadVersion: "6.3.0",
      layout: { style: "bmad", documents: { prd: `${PLANNING}/prd.md` } },
    });
  });
});

describe("choosing", () => {
  const shards = { "docs/prd/index.md": TEXT, "docs/prd/needs.md": PRD };

  test.each([
    ["the whole file over its shards", "docs/prd.md", { "docs/prd.md": PRD, ...shards }],
    [
      "the shards over a whole file among them",
      "docs/prd/index.md",
      { "docs/prd/prd.md": PRD, "docs/prd/a.md": TEXT, ...shards },
    ],
    ["the shards over a stub", "docs/prd/index.md", { "docs/prd.md": "Now in prd/.", ...shards }],
    ["the usual name over a feature's", "docs/prd.md", { "docs/prd.md": TEXT, "docs/prd-fees.md": PRD }],
    ["BMAD's output over docs", `${PLANNING}/prd.md`, { "docs/prd.md": PRD, [`${PLANNING}/prd.md`]: PRD }],
    [
      "the newer date",
      "docs/prd-b-2026-02-01/prd.md",
      { "docs/prd-a-2026-01-31/prd.md": PRD, "docs/prd-b-2026-02-01/prd.md": PRD },
    ],
  ])("%s, and says so", async (_, file, files) => {
    const stored = await load(files);
    expect(stored.plan.documents.prd.path).toBe(file);
    expect(stored.diagnostics).toMatchObject([{ code: "several-candidates", severity: "info", file }]);
  });

  test("an archived PRD only if there is no other, and archived epics never", async () => {
    const archive = { "docs/archive/prd.md": PRD, "docs/archive/epics.md": epic(1) };
    const stored = await load({ ...archive, ...shards });
    expect([pathsOf(stored), codes(stored)]).toEqual([{ prd: "docs/prd/index.md" }, []]);
    expect(codes(await load(archive))).toEqual(["archived-document"]);
  });

  test("the sprint file in the configured folder", async () => {
    const config = { "_bmad/bmm/config.yaml": `implementation_artifacts: ${BUILDING}` };
    const stored = await load({
      ...config,
      "_bmad-output/sprint-status.yaml": SPRINT,
      [`${BUILDING}/sprint-status.yaml`]: SPRINT,
    });
    expect(pathsOf(stored)).toEqual({ sprint: `${BUILDING}/sprint-status.yaml` });
  });

  test("what the user named, and nothing in its place if it is missing", async () => {
    const files = {
      "docs/prd.md": PRD,
      "docs/epics.md": epic(1),
      "game/GDD.md": PRD,
      "game/plan/a.md": epic(2),
      "game/todo/2-1-a.md": STORY,
    };
    const stored = await load(files, { paths: { prd: "./game/GDD.md", epics: "game/plan/", stories: "game/todo" } });
    expect(pathsOf(stored)).toEqual({ prd: "game/GDD.md", epics: "game/plan" });
    expect(stored.plan.stories).toMatchObject([{ id: "2.1", status: "done" }]);
    const missing = await load(files, { paths: { prd: "docs/pdr.md" } });
    expect([missing.plan.documents.prd, missing.layout.documents.prd, codes(missing)]).toEqual([
      undefined,
      "docs/pdr.md",
      ["named-path-missing"],
    ]);
  });

  test("look-alikes are not documents or stories", async () => {
    const names = [
      "prd-validation-report.md",
      "validation-report-prd.md",
      "implementation-readiness-report-2026-01-31.md",
      "sprint-change-proposal-2026-01-31.md",
      "tech-spec-prd-export.md",
      ".memlog.md",
      "review-architecture.md",
      "epics-backup.md",
      "templates/prd.md",
      "site/plugin-architecture.md",
    ];
    const notes = [
      "epic-1-retro-2026-01-31.md",
      "epic-1-context.md",
      "spec-fix-loans.md",
      "review-1-1-lend.md",
      "1-1-code-review.md",
      "archive/1-1-lend.md",
    ];
    const paths = [
      ...names.map((name) => `${PLANNING}/${name}`),
      ...notes.map((name) => `${BUILDING}/${name}`),
      "docs/qa/assessments/1.1-risk.md",
      "_bmad/bmm/prd.md",
      "docs/node_modules/x/prd.md",
    ];
    const stored = await load(Object.fromEntries(paths.map((path) => [path, STORY + PRD + epic(1)])));
    expect([pathsOf(stored), storyIds(stored)]).toEqual([{}, []]);
    expect(codes(await load({ "docs/GDD.md": TEXT }))).toEqual(["design-document"]);
  });

  test("shards come in the order of their index, without the reports beside them", async () => {
    const { plan } = await load({
      "docs/prd/index.md": "- [Needs](./needs.md#top)\n- [Aims](aims.md)",
      "docs/prd/aims.md": TEXT,
      "docs/prd/needs.md": PRD,
      "docs/prd/epic-2-input-validation-reporting.md": epic(2),
      "docs/prd/validation-report-2026-01-31.md": "- FR9: quoted",
      "docs/prd/audit.md": "---\nvalidationTarget: prd\n---\n- FR8: quoted",
      "docs/prd/addendum.md": "- FR7: later",
    });
    expect(plan.documents.prd.files.map((file) => file.slice(9, -3))).toEqual([
      "index",
      "needs",
      "aims",
      "epic-2-input-validation-reporting",
    ]);
  });

  test("later epics files join the first, and an id that they reuse goes by the sprint file", async () => {
    const stored = await load({
      "docs/epics.md": epic(1, "Sell"),
      "docs/epics-loans.md": epic(1),
      "docs/epic-2-fees.md": epic(2),
      "docs/epics.fr.md": epic(3),
      "docs/sprint-status.yaml": SPRINT,
    });
    expect(pathsOf(stored).epics).toBe("docs/epics.md");
    expect(stored.plan.stories).toMatchObject([
      { id: "1.1", title: "Lend", alsoDefinedAt: [{ file: "docs/epics.md" }] },
      { id: "2.1" },
    ]);
  });
});

describe("files that cannot be read", () => {
  test.each([
    ["not-utf8", Buffer.from(`\uFEFF${PRD}`, "utf16le")],
    ["not-utf8", Buffer.from(PRD, "utf16le")],
    ["not-utf8", Buffer.from(`${PRD}café`, "latin1")],
    ["file-too-large", Buffer.alloc(16 * 2 ** 20 + 1, "a")],
  ])("give %s, and the rest is still read", async (code, bytes) => {
    const stored = await load({ "docs/prd.md": bytes, "docs/epics.md": epic(1) });
    expect(stored.plan.documents.prd).toMatchObject({ path: "docs/prd.md", readable: false });
    expect(stored.diagnostics).toMatchObject([{ code, severity: "error", file: "docs/prd.md" }]);
    expect(storyIds(stored)).toEqual(["1.1"]);
  });

  test("links are followed, a loop ends, and a broken one is reported", async () => {
    const fs = project({ "elsewhere/prd.md": PRD, "docs/a.md": TEXT });
    await fs.symlink("/shed/elsewhere", "/shed/docs/plan");
    await fs.symlink("/shed/docs", "/shed/docs/again");
    await fs.symlink("/shed/gone.yaml", "/shed/docs/sprint-status.yaml");
    const stored = await loadPlan(fs, "/shed");
    expect(pathsOf(stored).prd).toBe("docs/plan/prd.md");
    expect(stored.diagnostics).toMatchObject([
      { code: "unreadable", severity: "error", file: "docs/sprint-status.yaml" },
    ]);
  });
});

describe("the project's root", () => {
  const rootOf = (files, home = "/home") =>
    findProjectRoot(project({ "app/src/deep/a.ts": "", ...files }), "/shed/app/src/deep", home);

  test.each([
    "swarm.yaml",
    ".git",
    "_bmad/core/config.yaml",
    "bmad/_cfg/manifest.yaml",
    ".bmad-core/a",
    "_bmad-output/a",
    "docs/PRD.md",
    "artifacts/planning/prd.md",
  ])("is the nearest folder with %s", async (marker) =>
    expect(await rootOf({ ".git/HEAD": "", [`app/${marker}`]: "" })).toBe("/shed/app"),
  );

  test("is not a folder with only common names, nor the home folder", async () => {
    const common = { ".git/HEAD": "", "app/docs/guide.md": "", "app/src/artifacts/a.ts": "", "app/bmad/a.ts": "" };
    expect(await rootOf(common)).toBe("/shed");
    expect(await rootOf(common, "/shed")).toBe("/shed/app/src/deep");
  });
});

describe("plans that have drifted", () => {
  test("what is left of an epic whose number a later plan took is not work to do", async () => {
    const earlier = `${epic(1, "Paint")}\n${epic(1, "Varnish").replace("1.1", "1.2")}`;
    const files = { "docs/epics.md": earlier, "docs/epics-next.md": epic(1), "docs/sprint-status.yaml": SPRINT };
    const statuses = ({ plan }) => plan.stories.map(({ status }) => status);
    const replaced = await load(files);
    expect(statuses(replaced)).toEqual(["done", "dropped"]);
    expect(codes(replaced)).toEqual(["story-superseded"]);
    const current = await load({ ...files, "docs/sprint-status.yaml": SPRINT.replace("lend", "paint") });
    expect(statuses(current)).toEqual(["done", "backlog"]);
  });

  test("an epic filed among the stories continues the PRD's, and is no story", async () => {
    const later = "# Epic 2: Repairs\n\n## Stories\n\n1. **Story 2.1: Sharpen** — Blades are ground.\n";
    const stored = await load({ "docs/prd.md": `${PRD}\n${epic(1)}`, "docs/stories/2.0.epic.md": later });
    expect(storyIds(stored)).toEqual(["1.1", "2.1"]);
  });

  test("a downloaded PRD at the root is found, but no report on it and no guide", async () => {
    const stored = await load({ "prd (1).md": PRD, "prd-review.md": PRD, "architecture-guide.md": TEXT });
    expect(pathsOf(stored)).toEqual({ prd: "prd (1).md" });
  });

  test("a sprint file among the sprint's artifacts comes before one that was left above them", async () => {
    const sprint = "docs/sprint-artifacts/sprint-status.yaml";
    expect(pathsOf(await load({ "docs/sprint-status.yaml": SPRINT, [sprint]: SPRINT }))).toEqual({ sprint });
  });

  test("the brief of a piece of research is not the product's", async () => {
    expect(pathsOf(await load({ "docs/research/hinges-2026-01-31/brief.md": TEXT }))).not.toHaveProperty("brief");
  });
});

test("v4's QA gates are read even as invalid YAML, and a workflow's status file decides nothing", async () => {
  const stored = await load({
    "docs/qa/gates/1.10-lend.yml": "schema: 1\r\nstory: 1.10\r\nstatus_reason: Bad: very\r\ngate: 'FAIL'\r\n",
    "docs/qa/gates/1.2-return.yml": "gate: PASSED # PASS|CONCERNS|FAIL\n",
    "docs/bmm-workflow-status.yaml": "workflow_status:\n  prd: {output_folder}/prd.md\n  - broken",
    "docs/bmm-workflow-status.md": "# Status\n\n- [x] PRD\n- [x] Story 1.1: Lend\n",
  });
  expect(stored.qaGates).toMatchObject([
    { story: "1.10", failed: true, line: 4 },
    { story: "1.2", failed: false },
  ]);
  expect([pathsOf(stored), storyIds(stored), codes(stored)]).toEqual([{}, [], []]);
});

test("a list of stories and a dependencies file may end their lines with CR alone", async () => {
  const stored = await load({
    "docs/specs/spec-loans/SPEC.md": TEXT,
    "docs/specs/spec-loans/stories.yaml": '- id: "1"\r  title: Lend\r- id: "2"\r  title: Return\r',
    "docs/swarm/dependencies.yaml": 'version: 1\rdependencies:\r  "2": ["1"]\r',
  });
  expect([storyIds(stored), stored.proposedDependencies]).toEqual([["1", "2"], { 2: ["1"] }]);
});

test.each(["arquitetura", "arquitectura", "Architektur", "architettura"])("%s.md is an architecture", async (name) => {
  const files = { [`docs/${name}.md`]: TEXT, "docs/épicos.md": epic(1), "docs/retrospectives/epic-1.md": epic(1) };
  const stored = await load(files);
  expect([pathsOf(stored), codes(stored)]).toEqual([{ architecture: `docs/${name}.md`, epics: "docs/épicos.md" }, []]);
});

test("a survey of old code yields to the architecture, but not to a file on one part of it", async () => {
  const survey = { "docs/prd.md": PRD, "docs/brownfield-architecture.md": TEXT };
  const shards = { "docs/architecture/index.md": TEXT, "docs/architecture/stack.md": TEXT };
  expect(pathsOf(await load({ ...survey, ...shards })).architecture).toBe("docs/architecture/index.md");
  const part = { "docs/ui-architecture.md": TEXT };
  expect(pathsOf(await load({ ...survey, ...part })).architecture).toBe("docs/brownfield-architecture.md");
});
