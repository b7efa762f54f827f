import { statusEdits, storyFingerprints } from "@bmad/documents";
import { describe, expect, test } from "vitest";
import { codes, epic, load, PRD, pathsOf, SPRINT, storyIds } from "./projects.js";

const ROOT = "_bmad-output/initiative-shed";
const [LOANS, FINES] = [`${ROOT}/epic-loans`, `${ROOT}/epic-fines`];
const entry = (id, more = "") =>
  `[[entry]]\nid = ${id}\ntype = "story"\ntitle = "Lend tool ${id}"\nverify = "Tool ${id} is lent."\n${more}\n`;
const headed = (fields, body = "") => `---\n${fields}\n---\n${body}`;
const TREE = {
  [`${ROOT}/initiative-shed.md`]: headed("type: initiative", "# Shed\n\nMembers share tools.\n"),
  [`${ROOT}/tickets.toml`]:
    '[[epic]]\nid = 1\nslug = "epic-loans"\ntitle = "Loans"\n\n[[epic]]\nid = 2\nslug = "epic-fines"\nafter = [{ epic = 1, needs = "dates" }]\n',
  [`${ROOT}/spec-shed/spec-shed.md`]: "# Shed\n\n## Capabilities\n\n- **CAP-1**\n  - **intent:** Members borrow.\n",
  [`${LOANS}/epic-loans.md`]: headed("type: epic", "# Loans\n\n## Requirements\n\n- R1 (CAP-1): A loan ends.\n"),
  [`${LOANS}/tickets.toml`]: entry(1, 'covers = ["CAP-1"]') + entry(10, 'after = [1]\ncovers = ["R1"]') + entry(2),
  [`${FINES}/epic-fines.md`]: headed(
    "type: epic\ntitle: Fines",
    "# Fines\n\n## Requirements\n\n- R1: A fine is paid.\n",
  ),
  [`${FINES}/tickets.toml`]: entry(1, 'after = ["1.10"]\ncovers = ["R1"]') + entry(2),
};
const tree = (files = {}, options?) => load({ ...TREE, ...files }, options);
const field = ({ plan }, name) => Object.fromEntries(plan.stories.map((story) => [story.id, story[name]]));
const first = async (files) => (await tree(files)).plan.stories[0];

describe("reading", () => {
  test("entries are stories in the order of their tables, and `after` is their graph", async () => {
    const stored = await tree({ [`${ROOT}/archive-v6/epics.md`]: epic(7), [`${ROOT}/inbox/prd.md`]: PRD });
    expect(storyIds(stored)).toEqual(["1.1", "1.10", "1.2", "2.1", "2.2"]);
    expect(field(stored, "dependencies")).toEqual({ 1.1: [], "1.10": ["1.1"], 1.2: [], 2.1: ["1.10"], 2.2: [] });
    expect(pathsOf(stored)).toEqual({ epics: `${ROOT}/tickets.toml`, spec: `${ROOT}/spec-shed/spec-shed.md` });
    expect(stored.plan.stories[1]).toMatchObject({
      criteria: ["Tool 10 is lent."],
      file: `${LOANS}/tickets.toml`,
      line: 7,
    });
    expect(stored.layout.evidence).toBe(`${ROOT}/swarm/evidence`);
    expect(codes(stored)).toEqual([]);
  });

  test("`covers` traces to the spec and to each epic's own list", async () => {
    expect(field(await tree(), "requirements")).toMatchObject({ 1.1: ["CAP1"], "1.10": ["R1", "CAP1"], 2.1: ["R1@2"] });
  });

  test("a refined file joins by id, and its criteria, `after` and `hitl` win", async () => {
    const own = headed(
      "id: 2\ntype: story\ntitle: Fines: paid\nafter: [1.10, 1]",
      "## Acceptance Criteria\n\n1. It is paid.\n2. Once.\n",
    );
    const { plan } = await tree({
      [`${FINES}/tickets.toml`]: entry(1) + entry(2, "hitl = true"),
      [`${FINES}/story-old-name.md`]: own,
    });
    expect(plan.stories[4]).toMatchObject({
      title: "Fines: paid",
      criteria: ["It is paid.", "Once."],
      dependencies: ["1.10", "2.1"],
    });
    expect(plan.stories[4]?.hold).toBeUndefined();
  });

  test("the `after` of an epic's own file holds back all its entries", async () => {
    const stored = await tree({ [`${FINES}/epic-fines.md`]: headed("type: epic\nafter: [epic-loans]") });
    expect(field(stored, "dependencies")[2.2]).toEqual(["1.1", "1.10", "1.2"]);
  });

  test.each([
    ["'built'", "review"],
    ["in-review   # since Monday", "review"],
    ["Done", "done"],
    ["ready-for-dev", "ready"],
    ["dropped", "dropped"],
  ])("status %s is %s, in a plan of any name", async (written, status) => {
    const text = `\uFEFF${headed(`ticket: '1'\nstatus: ${written}\ncontext:\n  - a`).replaceAll("\n", "\r\n")}`;
    expect(await first({ [`${LOANS}/anything.md`]: text })).toMatchObject({ status });
  });

  test.each([
    ["hitl", "hitl = true", ""],
    ["question", 'unknown = "Which lock?"', ""],
    ["checkpoint", "plan_checkpoint = true", ""],
    ["checkpoint", "done_checkpoint = true", "built"],
    ["unrefined", "refine = true", ""],
    ["status", "", "blocked"],
    ["status", "", "parked"],
    ["prerequisite", "after = [2]", ""],
    [undefined, "done_checkpoint = true", ""],
    [undefined, "plan_checkpoint = true", "built"],
    [undefined, "hitl = true", "done"],
  ])("the hold is %s for %j with status %j", async (kind, more, status) => {
    const story = await first({
      [`${LOANS}/tickets.toml`]: entry(1, more) + entry(2) + entry(10),
      [`${LOANS}/one.md`]: headed(`ticket: 1\nstatus: ${status}`),
      [`${LOANS}/two.md`]: headed("ticket: 2\nstatus: dropped"),
    });
    expect(story?.hold?.kind).toBe(kind);
  });

  test.each([
    ["invalid-ticket", "tickets.toml", `${entry(1)}title = oops\n`, 7],
    ["invalid-ticket", "tickets.toml", entry(1) + entry(1), 8],
    ["invalid-ticket", "tickets.toml", entry(1.5), 2],
    ["invalid-ticket", "tickets.toml", entry(1).replace("entry", "entries"), 1],
    ["invalid-ticket", "story-x-plan.md", "---\nticket: 1\nstatus: done\n", 1],
    ["stray-plan", "story-x-plan.md", headed("status: done\nticket: 9"), 3],
    ["merge-conflict", "story-x-plan.md", headed("ticket: 1\n<<<<<<< a\nstatus: done\n=======\n>>>>>>> b"), 3],
  ])("%s in %s: %j", async (code, name, text, line) => {
    const file = `${LOANS}/${name}`;
    expect((await tree({ [file]: text })).diagnostics).toMatchObject([{ code, file, line }]);
  });
});

describe("choosing an initiative", () => {
  const OTHER = { "_bmad-output/garden/tickets.toml": entry(7) };
  const active = (name) => ({
    "_bmad/config.toml": "[core]\n",
    "_bmad/custom/config.user.toml": `[core]\nactive_initiative = "${name}"\n`,
  });

  test("with several and none active, it lists them", async () => {
    const stored = await tree(OTHER);
    expect(storyIds(stored)).toEqual([]);
    expect(stored.diagnostics).toMatchObject([
      { code: "no-initiative", message: expect.stringContaining("garden, initiative-shed") },
    ]);
  });

  test("BMAD's active one is read, unless the caller names another", async () => {
    expect(storyIds(await tree({ ...OTHER, ...active("garden") }))).toEqual(["7"]);
    expect(storyIds(await tree({ ...OTHER, ...active("garden") }, { initiative: "shed" }))).toHaveLength(5);
    expect(codes(await tree(active("gone")))).toEqual(["no-initiative"]);
  });

  test("an older plan yields to the tree, unless it is named or the tree has no tickets", async () => {
    const older = { "docs/epics.md": epic(7), "docs/sprint-status.yaml": SPRINT };
    expect(await tree(older)).toMatchObject({ plan: { sprint: null }, diagnostics: [{ code: "several-candidates" }] });
    expect(storyIds(await tree(older, { paths: { epics: "docs/epics.md" } }))).toContain("7.1");
    expect(storyIds(await load({ ...older, [`${ROOT}/initiative-shed.md`]: "# Shed" }))).toContain("7.1");
  });
});

describe("marking done", () => {
  async function marked(files) {
    const { plan, layout } = await tree(files);
    const edits = statusEdits(plan, plan.stories[0], "done", layout.sprintStatus);
    return Object.fromEntries(edits.map(({ path, apply }) => [path, apply(files[path])]));
  }

  test("creates the plan file, and no sprint file", async () => {
    const files = await marked({});
    expect(files).toEqual({
      [`${LOANS}/story-lend-tool-1-plan.md`]: '---\ntitle: "Lend tool 1"\nticket: 1\nstatus: done\n---\n',
    });
    expect(await first(files)).toMatchObject({ status: "done" });
  });

  test.each([
    [
      "\uFEFF---\r\nticket: 1\r\nstatus:  'built'  # ok\r\n---\r\nstatus: built",
      "\uFEFF---\r\nticket: 1\r\nstatus:  'done'  # ok\r\n---\r\nstatus: built",
    ],
    ["---\r\nticket: 1\r\n---", "---\r\nticket: 1\r\nstatus: done\r\n---"],
    ["---\nticket: 1\nstatus:\n---\n", "---\nticket: 1\nstatus: done\n---\n"],
  ])("changes no other byte of %j", async (before, after) => {
    expect(await marked({ [`${LOANS}/old.md`]: before })).toEqual({ [`${LOANS}/old.md`]: after });
  });

  test("never takes another ticket's file", async () => {
    const files = await marked({ [`${LOANS}/story-lend-tool-1-plan.md`]: headed("ticket: 2\nstatus: built") });
    expect(Object.keys(files)).toEqual([`${LOANS}/story-lend-tool-1-1-plan.md`]);
  });

  test("stops at `built` for a checkpoint, and is done the second time", async () => {
    const entries = { [`${LOANS}/tickets.toml`]: entry(1, "done_checkpoint = true") };
    const built = { ...entries, ...(await marked(entries)) };
    expect(await first(built)).toMatchObject({ status: "review", hold: { kind: "checkpoint" } });
    expect(await first({ ...entries, ...(await marked(built)) })).toMatchObject({ status: "done" });
  });

  test("leaves a tracker's status alone, says so, and does not build the ticket twice", async () => {
    const files = { "_bmad/custom/ticketing-store-config.toml": '[tickets]\nstore = "jira"\n' };
    expect(await marked(files)).toEqual({});
    const stored = await tree(files);
    expect(codes(stored)).toEqual(["tracker-owns-status"]);
    const fingerprints = { story: stored.plan.stories[0]?.fingerprint };
    const evidence = {
      version: 1,
      story: "1.1",
      run: "r",
      completedAt: "",
      fingerprints,
      tests: null,
      review: null,
      notes: "",
    };
    const story = await first({ ...files, [`${ROOT}/swarm/evidence/story-1.1.json`]: JSON.stringify(evidence) });
    expect(story?.hold?.kind).toBe("tracker");
  });
});

describe("as people use it", () => {
  const only = (entries, more = {}) =>
    tree({ [`${LOANS}/tickets.toml`]: entries, [`${FINES}/tickets.toml`]: "", ...more });

  test("an id may hold letters", async () => {
    const stored = await only(
      entry("6a").replace("6a", '"6a"') + entry(7, 'after = ["6a"]') + entry(8, 'after = ["1.6a"]'),
      {
        [`${LOANS}/story-x-plan.md`]: headed("ticket: 6a\nstatus: done"),
      },
    );
    expect(field(stored, "dependencies")).toEqual({ "1.6a": [], 1.7: ["1.6a"], 1.8: ["1.6a"] });
    expect([field(stored, "status")["1.6a"], ...codes(stored)]).toEqual(["done"]);
  });

  test("once a ticket has a file, its open questions are that file's", async () => {
    const own = (id, notes) => headed(`id: ${id}\ntype: story`, `## Notes\n\n${notes}\n`);
    const { plan } = await only(entry(1, 'unknown = "Who pays?"') + entry(2), {
      [`${LOANS}/story-a.md`]: own(1, "- Decision: members pay.\n\n<!--\n- Unknown: an example\n-->"),
      [`${LOANS}/story-b.md`]: own(2, "- Unknown: How much?"),
    });
    expect(plan.stories.map(({ hold }) => hold)).toMatchObject([
      undefined,
      { reason: "It has an open question: How much?", line: 7 },
    ]);
  });

  test("an untitled ticket goes by its description", async () => {
    const { plan } = await only('[[entry]]\nid = 1\ntype = "story"\ndescription = "Lend a saw. Then more."');
    expect(plan.stories[0].title).toBe("Lend a saw");
  });

  test("documents beside the initiative are its own if it links to them, or if there is no other plan", async () => {
    const prd = "_bmad-output/planning-artifacts/prds/prd-shed-2026-01-31/prd.md";
    const another = { "_bmad-output/planning-artifacts/epics.md": epic(7) };
    const link = { [`${ROOT}/initiative-shed.md`]: headed("type: initiative", `- prd — \`${prd}\``) };
    expect(pathsOf(await tree({ [prd]: PRD })).prd).toBe(prd);
    expect(pathsOf(await tree({ [prd]: PRD, ...another })).prd).toBeUndefined();
    expect(pathsOf(await tree({ [prd]: PRD, ...another, ...link })).prd).toBe(prd);
  });

  test("evidence from before those documents were read stays valid", async () => {
    const files = { [`${LOANS}/tickets.toml`]: entry(1, 'covers = ["FR1"]') };
    const before = (await tree(files)).plan;
    const record = {
      version: 1,
      story: "1.1",
      run: "r",
      completedAt: "2026-01-31T10:00:00Z",
      tests: null,
      review: null,
      notes: "",
    };
    const { plan, evidence } = await tree({
      ...files,
      "docs/prd.md": PRD,
      [`${ROOT}/swarm/evidence/1.1.json`]: JSON.stringify({
        ...record,
        fingerprints: storyFingerprints(before, before.stories[0]),
      }),
    });
    expect(evidence["1.1"].fingerprints).toEqual({
      story: plan.stories[0].fingerprint,
      FR1: plan.requirements[0].fingerprint,
    });
  });
});
