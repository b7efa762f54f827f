import { describe, expect, test } from "vitest";
import { applyEvidence, parsePlan, setStoryStatus, storyFingerprints, upgradeEvidence } from "../src/index.js";
import { byId, codes, planOf } from "./plans.js";

const epicsOf = (titles, text = "As a rider, I want this, so that I can ride.") =>
  `## Epic 1: Rides\n\n${titles.map((title, n) => `### Story 1.${n + 1}: ${title}\n\n${text}\n\n**Acceptance Criteria:**\n\n- OK.\n`).join("\n")}`;
const EPICS = epicsOf(["Unlock a bicycle", "Pay for a ride", "Report a puncture"]);
const sprintOf = (...lines) => `development_status:\n${lines.map((line) => `  ${line}\n`).join("")}`;
const states = ({ stories }) => stories.map(({ id, status, hold }) => `${id} ${hold?.kind ?? status}`);

describe("a sprint key", () => {
  const other = sprintOf("1-1-unlock-bicycle: done", "1-2-dark-mode-toggle: done", "1-3-report-puncture: backlog");

  test("that names another story gives no status, and the story is held", () => {
    const plan = planOf({ epics: EPICS, sprint: other });
    expect(states(plan)).toEqual(["1.1 done", "1.2 sprint-key", "1.3 backlog"]);
    expect(plan.diagnostics).toMatchObject([{ code: "sprint-key-mismatch", line: 3 }]);
  });

  test("of another story is left as it is when this one is finished", () => {
    const before = other.replace("toggle: done", "toggle: review");
    const after = setStoryStatus(before, planOf({ epics: EPICS, sprint: before }), "1.2", "done");
    expect(after).toBe(`${before}  1-2-pay-for-a-ride: done\n`);
    expect(planOf({ epics: EPICS, sprint: after }).stories[1]).toMatchObject({ status: "done", alsoDefinedAt: [] });
  });

  test("that does not fit still counts where a run's evidence shows this story", () => {
    const plan = planOf({ epics: EPICS, sprint: other });
    const evidence = { 1.2: { fingerprints: storyFingerprints(plan, plan.stories[1]) } };
    expect(states(applyEvidence(plan, evidence))[1]).toBe("1.2 done");
  });

  test("follows its title when the stories have been renumbered", () => {
    const epics = epicsOf(["Unlock a bicycle", "Find a dock", "Pay for a ride", "Report a puncture"]);
    const sprint = sprintOf("1-1-unlock-a-bicycle: done", "1-2-pay-for-a-ride: done", "1-3-report-a-puncture: review");
    const plan = planOf({ epics, sprint });
    expect(states(plan)).toEqual(["1.1 done", "1.2 backlog", "1.3 done", "1.4 review"]);
    expect(setStoryStatus(sprint, plan, "1.2", "review")).toBe(`${sprint}  1-2-find-a-dock: review\n`);
  });

  test.each([
    ["Unlock a bicycle at night", "done", "1.1 sprint-key"],
    ["Unlock a bicycle at night", "backlog", "1.1 backlog"],
    ["Unlock a dock", "done", "1.1 backlog"],
  ])("that goes to another story leaves %j, if it says %s, as %s", (title, status, expected) => {
    const epics = `${epicsOf([title])}\n## Epic 4: Draft\n\n### Story 4.1: Unlock a bicycle\n\nText.`;
    const plan = planOf({ epics, sprint: sprintOf(`1-1-unlock-bicycle: ${status}`) });
    expect(states(plan)).toEqual([expected, `4.1 ${status}`]);
  });

  test.each([
    ["shortened", EPICS, ["1-1-lock", "1-2-payments-screen", "1-3-punctures"]],
    [
      "in English, in a French plan",
      epicsOf(["Déverrouiller le vélo", "Régler la course"], "Je veux un vélo de la ville."),
      ["1-1-unlock-bike", "1-2-pay-ride"],
    ],
    [
      "transliterated",
      epicsOf(["解锁单车", "支付 API 费用"], "作为骑手"),
      ["1-1-jie-suo-dan-che", "1-2-zhi-fu-fei-yong"],
    ],
  ])("may be %s", (_, epics, keys) => {
    const plan = planOf({ epics, sprint: sprintOf(...keys.map((key) => `${key}: done`)) });
    expect(new Set(plan.stories.map(({ status }) => status))).toEqual(new Set(["done"]));
  });

  test("of another plan is not taken for half a title that agrees by chance", () => {
    const sprint = sprintOf("1-1-bicycle-insurance: done", "1-2-dark-mode: done", "1-3-tablet-icons: done");
    expect(states(planOf({ epics: EPICS, sprint }))).toEqual(["1.1 sprint-key", "1.2 sprint-key", "1.3 sprint-key"]);
  });

  test("of another plan is noticed in Spanish too", () => {
    const epics = epicsOf(["Abrir el candado", "Pagar el viaje"], "Quiero la bici de la ciudad.");
    const sprint = sprintOf("1-1-icono-del-telefono: done", "1-2-pruebas-de-tableta: done");
    expect(states(planOf({ epics, sprint }))).toEqual(["1.1 sprint-key", "1.2 sprint-key"]);
  });

  test("with a letter after its number is a part, unless the letter is a word", () => {
    const sprint = sprintOf(
      "1-1-docks: done",
      "1-1-a-north: todo",
      "1-1-b-south: todo",
      "1-1-2-new-paint: todo",
      "1-2-a-rider-pays: todo",
    );
    expect(byId(planOf({ sprint }).stories, "title")).toEqual({
      1.1: "Docks",
      "1.1a": "North",
      "1.1b": "South",
      "1.1.2": "New paint",
      1.2: "A rider pays",
    });
  });
});

test("of several sprint files the one that fits is read, and what any other that fits calls done is done", () => {
  const file = (path, ...lines) => ({ path, text: sprintOf(...lines) });
  const plan = parsePlan({
    documents: { epics: [{ path: "epics.md", text: EPICS }] },
    sprint: file("a.yaml", "1-1-fix-tablet-icons: backlog", "1-3-dark-mode: done"),
    otherSprints: [file("b.yaml", "1-1-unlock-a-bicycle: done"), file("c.yaml", "1-2-pay-for-a-ride: done")],
  });
  expect([plan.sprint.path, ...states(plan)]).toEqual(["b.yaml", "1.1 done", "1.2 done", "1.3 backlog"]);
});

test.each([
  ...[
    "done-partial",
    "done_with_caveats",
    "Done (except the e-mails)",
    "backend done",
    "mostly complete",
    "Done (80%)",
    "terminé partiellement",
    "teilweise fertig",
    "部分完成",
    "ready-for-design",
    "",
  ].map((value) => [value, "status"]),
  ...[
    "Done (2026-03-01)",
    "done - merged in #12",
    "Completed and verified",
    "DONE ✅ 100% of tests pass",
    "Concluída",
    "ｄｏｎｅ",
    "hoàn thành",
  ].map((value) => [value, "done"]),
])("the status %j is %s", (value, state) => {
  expect(states(planOf({ sprint: sprintOf(`1-1-docks: "${value}"`) }))).toEqual([`1.1 ${state}`]);
});

test.each([
  ["nested in frontmatter", { stories: { "1.1.story.md": "---\nstory:\n  status: Done\n---\n# Story 1.1: Unlock" } }],
  [
    "on a line with other facts",
    { stories: { "1.1.story.md": "# Story 1.1: Unlock\n\n**Epic:** 1 | **Status:** Done | **Size:** 3" } },
  ],
  ["in the epics", { epics: EPICS.replace("As a rider", "**Status:** Complete\n\nAs a rider") }],
  ["in its heading", { epics: EPICS.replace("a bicycle", "a bicycle ✅") }],
])("without a sprint file, a story may be marked done %s", (_, more) => {
  expect(states(planOf({ epics: EPICS, ...more }))).toEqual(["1.1 done", "1.2 backlog", "1.3 backlog"]);
});

describe("a story file that the epics lack", () => {
  const file = (status = "") => ({
    "1-9-bell.md": `# Story 1.9: Bell\n\n${status}\n\n## Acceptance Criteria\n\n- It rings.`,
  });
  const last = (sources) => states(planOf(sources)).at(-1);

  test("is held unless the sprint file lists it, or it has a status and there is no sprint file", () => {
    expect(last({ epics: EPICS, stories: file("Status: Draft"), sprint: sprintOf("1-1-unlock: done") })).toBe(
      "1.9 unlisted",
    );
    expect(last({ epics: EPICS, stories: file() })).toBe("1.9 unlisted");
    expect(last({ epics: EPICS, stories: file(), sprint: sprintOf("1-9-bell: backlog") })).toBe("1.9 backlog");
    expect(last({ epics: EPICS, stories: file("Status: Draft") })).toBe("1.9 backlog");
    expect(last({ stories: file() })).toBe("1.9 backlog");
  });

  test("stays held when a run writes the first sprint file", () => {
    const sprint = setStoryStatus(undefined, planOf({ epics: EPICS, stories: file() }), "1.1", "done");
    expect(last({ epics: EPICS, stories: file(), sprint })).toBe("1.9 unlisted");
  });
});

describe("the evidence of an earlier release", () => {
  const upgraded = (plan, fingerprints) => upgradeEvidence(plan, { 1.1: { fingerprints } })["1.1"].fingerprints;

  test("holds for a story that was then known only by its key", () => {
    const sprint = sprintOf("1-1-unlock: done");
    const plan = planOf({ epics: "## Epic 1: Rides\n\n- **1.1:** Unlock a bicycle", sprint });
    expect(codes(plan)).toEqual([]);
    expect(upgraded(plan, { story: planOf({ sprint }).stories[0].fingerprint })).toEqual({
      story: plan.stories[0].fingerprint,
    });
    expect(upgraded(plan, { story: "another" })).toEqual({ story: "another" });
  });

  test("holds for a story that has since been joined to a key and file with another number", () => {
    const stories = {
      "app-1-1-unlock-a-bicycle.md": "# Story 1.1: Unlock a bicycle\n\n## Acceptance Criteria\n\n- It clicks.",
    };
    const plan = planOf({ epics: EPICS, stories, sprint: sprintOf("app-1-1-unlock-a-bicycle: done") });
    const earlier = planOf({ epics: EPICS }).stories[0].fingerprint;
    expect(plan.stories[0].fingerprint).not.toBe(earlier);
    expect(upgraded(plan, { story: earlier })).toEqual({ story: plan.stories[0].fingerprint });
  });

  test("holds where the requirements were not read then, and not where one has changed", () => {
    const plan = planOf({ prd: "## Requirements\n\n- F1: A rider unlocks.", epics: epicsOf(["Unlock (F1)"]) });
    const now = storyFingerprints(plan, plan.stories[0]);
    expect(Object.keys(now)).toEqual(["story", "F1"]);
    expect(upgraded(plan, { story: now.story })).toEqual(now);
    expect(upgraded(plan, { ...now, F1: "old" }).F1).toBe("old");
  });
});

describe("a story with no status of its own", () => {
  const keys = ["1-1-unlock-a-bicycle: done", "1-3-report-a-puncture: backlog"];
  const file = (id, status) => ({ [`${id}.story.md`]: `# Story ${id}: Ride\n\nStatus: ${status}\n` });

  test.each([
    ["epic-1: done", ["1.1 done", "1.2 untracked", "1.3 backlog"]],
    ["epic-1-rides: completed", ["1.1 done", "1.2 untracked", "1.3 backlog"]],
    ["epic-1: deferred", ["1.1 done", "1.2 status", "1.3 status"]],
    ["epic-1: in-progress", ["1.1 done", "1.2 backlog", "1.3 backlog"]],
    ["epic-1-retrospective: done", ["1.1 done", "1.2 backlog", "1.3 backlog"]],
  ])("under %j", (epic, expected) => {
    expect(states(planOf({ epics: EPICS, sprint: sprintOf(epic, ...keys) }))).toEqual(expected);
  });

  test("is built in a done epic once its file says that it is a draft", () => {
    const plan = planOf({ epics: EPICS, sprint: sprintOf("epic-1: done", ...keys), stories: file("1.2", "Draft") });
    expect(states(plan)[1]).toBe("1.2 backlog");
  });

  test("is held if work has passed it by, also after a run writes the first sprint file", () => {
    const stories = file("1.2", "Done");
    const plan = planOf({ epics: EPICS, stories });
    expect(states(plan)).toEqual(["1.1 untracked", "1.2 done", "1.3 backlog"]);
    const sprint = setStoryStatus(undefined, plan, "1.3", "done");
    expect(states(planOf({ epics: EPICS, stories, sprint }))).toEqual(["1.1 status", "1.2 done", "1.3 done"]);
  });
});

describe("a mark in the epics", () => {
  const marked = (mark) => EPICS.replace("Pay for a ride", `Pay for a ride${mark}`);

  test.each([
    [" (Deferred)", "deferred"],
    [" 🔮 **DEFERRED TO PHASE 2**", "deferred"],
    [" [Post-MVP]", "deferred"],
    [" ⛔ CANCELLED", "deferred"],
    [" (superseded by 2.1)", "deferred"],
    [" - On hold", "status"],
    ["\n\n**Status:** Blocked by the bank", "status"],
  ])("%j holds the story as %s", (mark, kind) => {
    const later = "\n## Epic 2: Docks\n\n### Story 2.1: Dock\n\n**Prerequisites:** Epic 1";
    const plan = planOf({ epics: marked(mark) + later });
    expect(states(plan)).toEqual(["1.1 backlog", `1.2 ${kind}`, "1.3 backlog", "2.1 backlog"]);
    expect(plan.stories[3].dependencies).toEqual(kind === "deferred" ? ["1.1", "1.3"] : ["1.1", "1.2", "1.3"]);
  });

  test.each([" later", " (Deferred payments)", " - Blocked cards", " (now or later)", " (MVP)", " with SEPA"])(
    "%j is part of the title",
    (words) => {
      expect(states(planOf({ epics: marked(words) }))[1]).toBe("1.2 backlog");
    },
  );

  test("on an epic holds its stories, until someone starts them", () => {
    const epics = EPICS.replace("Rides", "Rides (deferred to phase 2)");
    const sprint = sprintOf("1-1-unlock: done", "1-2-pay: ready-for-dev", "1-3-report: backlog");
    const plan = planOf({ epics, sprint });
    expect(states(plan)).toEqual(["1.1 done", "1.2 ready", "1.3 deferred"]);
    expect(plan.stories[2].hold).toMatchObject({ reason: 'Its epic is marked "deferred to phase 2".', line: 1 });
  });
});

test("a sprint file's map of dependencies orders epics and stories", () => {
  const epics = [1, 2, 3].map((n) => `## Epic ${n}: Part\n\n### Story ${n}.1: Ride\n\nText.\n`).join("\n");
  const map =
    'dependencies:\n  epic-2: [epic-3] # docks first\n  3-1-ride: ["1-1-ride"]\nlabels:\n  epic-1: [epic-2]\n';
  const { stories } = planOf({ epics, sprint: sprintOf("1-1-ride: backlog") + map });
  expect(stories.map((story) => story.dependencies ?? story.epicDependencies)).toEqual([undefined, ["3.1"], ["1.1"]]);
});

test("a key with a retrospective is an epic, whatever it is called", () => {
  const sprint = sprintOf("track-1: in-progress", "1-1-docks: done", "track-1-retrospective: optional", "fix-2: todo");
  expect(states(planOf({ sprint }))).toEqual(["1.1 done", "fix-2 backlog"]);
});

describe("a sprint file with no `development_status`", () => {
  const sprint = "project: docks\nepic-1: in-progress\n1-1-unlock: done\nowner: Ada\n1-2-pay: review\n";

  test("is read from its top level, where a new key is written too", () => {
    const plan = planOf({ epics: EPICS, sprint });
    expect([states(plan), codes(plan)]).toEqual([["1.1 done", "1.2 review", "1.3 backlog"], []]);
    expect(setStoryStatus(sprint, plan, "1.3", "done")).toBe(`${sprint}1-3-report-a-puncture: done\n`);
  });

  test.each([
    ["dev elopment_status:\n  1.1-unlock: ready\n  1-2-pay: done", "error", 3],
    ["development_statuses:\n  story-1-1: Done # merged", "error", 2],
    ["progress:\n  - 1-1-unlock: review", "error", 2],
    ["progress:\n  1-1-unlock: backlog", "warning", undefined],
    ["points:\n  1-1-unlock: 3\n# 1-2-pay: done", "warning", undefined],
  ])("that is %j has the severity %s", (text, severity, line) => {
    const [found] = planOf({ epics: EPICS, sprint: text }).diagnostics;
    expect([found.code, found.severity, found.line]).toEqual(["sprint-without-statuses", severity, line]);
  });

  test("is the only kind in which keys above that section count", () => {
    const plan = planOf({ epics: EPICS, sprint: sprint + sprintOf("1-3-report: done") });
    expect(states(plan)).toEqual(["1.1 backlog", "1.2 backlog", "1.3 done"]);
  });
});

test.each([
  ["city-1-2-pay-quickly", ["1.1 backlog", "1.2 done", "1.3 backlog"]],
  ["next-city-1-2-pay-quickly", ["1.1 backlog", "1.2 done", "1.3 backlog"]],
  ["city-1-2-dark-mode", ["1.1 backlog", "1.2 backlog", "1.3 backlog", "CITY-1.2 done"]],
])("a key with a name before its number, %s, is a story's only if its words fit", (key, expected) => {
  const epics = epicsOf(["Unlock a bicycle", "Pay quickly at the dock", "Report a puncture"]);
  expect(states(planOf({ epics, sprint: sprintOf(`${key}: done`) }))).toEqual(expected);
});

test.each([
  ["Approved - Completed", "done"],
  ["Production Ready", "done"],
  ["Deployed (2026-03-01)", "done"],
  ["100% complete", "done"],
  ["5/5 done", "done"],
  ["Approved", "ready"],
  ["Deployed, awaiting a smoke test", "status"],
  ["~40% Complete", "status"],
  ["3/5 done", "status"],
])("the status %j means %s", (value, state) => {
  expect(states(planOf({ sprint: sprintOf(`1-1-docks: "${value}"`) }))).toEqual([`1.1 ${state}`]);
});

describe("the epics alone", () => {
  const table = (first, status) => `\n\n| ${first} | Status |\n|---|---|\n| 1.2 | ${status} |\n`;

  test.each([
    ["Pay for a ride", " — DONE (March)", "done"],
    ["Pay for a ride", " - Done and dusted", "backlog"],
    ["Pay for a ride", " ⏸ post-MVP", "deferred"],
    ["Pay for a ride", " 🚲 by card", "backlog"],
    ["Rides", " (Growth - Post-MVP)", "deferred"],
    ["Rides", " (Growth - Loyalty)", "backlog"],
    ["Rides", table("Story", "✅ Done"), "done"],
    ["Rides", table("Story", "✅"), "backlog"],
    ["Rides", table("Risk", "Closed"), "backlog"],
    ["Rides", "\n\n**Status:** Complete", "untracked"],
    ["Rides", "\n\n**Status:** 60% complete", "backlog"],
  ])("with %j followed by %j make a story %s", (heading, mark, state) => {
    expect(states(planOf({ epics: EPICS.replace(heading, heading + mark) }))[1]).toBe(`1.2 ${state}`);
  });

  test("do not overrule a story's own status by calling its epic done", () => {
    const plan = planOf({ epics: EPICS.replace("Rides", "Rides (Done)"), sprint: sprintOf("1-2-pay: backlog") });
    expect(states(plan)).toEqual(["1.1 untracked", "1.2 backlog", "1.3 untracked"]);
  });
});

test.each([
  ["epics-archive.md", [], "1.4 deferred"],
  ["epics-photo-archive.md", ["1.1", "1.2", "1.3"], "1.4 backlog"],
])("the stories of %s are rivals of the present ones only if it is not an old plan", (path, ambiguous, last) => {
  const old = { path, text: epicsOf(["Scan", "Tag", "Crop", "Share"]) };
  const plan = parsePlan({ documents: { epics: [{ path: "epics.md", text: EPICS }, old] } });
  expect(plan.stories.filter(({ alsoDefinedAt }) => alsoDefinedAt.length > 0).map(({ id }) => id)).toEqual(ambiguous);
  expect(states(plan).at(-1)).toBe(last);
});

test("work has passed the plan's first stories if they have no file, but later epics may be taken out of turn", () => {
  const epics = [1, 2, 3].map((n) => `## Epic ${n}: Part\n\n### Story ${n}.1: Ride\n\nText.\n`).join("\n");
  const done = (...ids) => Object.fromEntries(ids.map((id) => [`${id}.story.md`, `# Story ${id}: Ride\nStatus: Done`]));
  expect(states(planOf({ epics, stories: done("2.1") }))).toEqual(["1.1 untracked", "2.1 done", "3.1 backlog"]);
  expect(states(planOf({ epics, stories: done("1.1", "3.1") }))).toEqual(["1.1 done", "2.1 backlog", "3.1 done"]);
});

test.each([
  [["1-2a-by-card: done", "1-2b-by-coin: done"], "1.2 untracked"],
  [["1-2b-by-coin: done"], "1.2 backlog"],
])("a story with no status, beside the keys %j, is %s", (keys, state) => {
  expect(states(planOf({ epics: EPICS, sprint: sprintOf(...keys) }))[1]).toBe(state);
});

describe("a story whose file looks finished", () => {
  const file = (status, tasks = "") => ({ "1-1-unlock.md": `# Story 1.1: Unlock\n\nStatus: ${status}\n\n${tasks}` });
  const ticked = "- [x] Fit a part\n".repeat(5);

  test.each([
    ["done", "", "ready-for-dev", "stale-status"],
    ["done", "", "review", "review"],
    ["obsolete", "", "backlog", "stale-status"],
    ["obsolete", "", "in-progress", "in-progress"],
    ["Draft", ticked, undefined, "stale-status"],
    ["Draft", `${ticked}- [ ] Oil it`, undefined, "backlog"],
    ["Draft", ticked, "backlog", "backlog"],
  ])("with the status %j, the tasks %j and the sprint status %j is %s", (own, tasks, status, state) => {
    const sprint = status && sprintOf(`1-1-unlock: ${status}`);
    expect(states(planOf({ epics: EPICS, sprint, stories: file(own, tasks) }))[0]).toBe(`1.1 ${state}`);
  });

  test("stays held when a run writes the first sprint file", () => {
    const sources = { epics: EPICS, stories: file("Draft", ticked) };
    const sprint = setStoryStatus(undefined, planOf(sources), "1.2", "done");
    expect(states(planOf({ ...sources, sprint }))[0]).toBe("1.1 stale-status");
  });

  test("is built again if a run finished it, and a person reopened it in the sprint file", () => {
    const plan = planOf({ epics: EPICS, sprint: sprintOf("1-1-unlock: backlog"), stories: file("done") });
    const evidence = { 1.1: { fingerprints: storyFingerprints(plan, plan.stories[0]) } };
    expect(states(applyEvidence(plan, evidence))[0]).toBe("1.1 backlog");
  });
});

test.each([
  ["---\n\n**Owner:** Ada\n**Status:** Done", "done"],
  ["---\n\n### Audit\n\n**Status:** Done", "backlog"],
  ["---\n\n**Status:** PASS", "backlog"],
])("a story file that ends in %j is %s", (end, state) => {
  const stories = { "1.1.story.md": `# Story 1.1: Unlock\n\n## Acceptance Criteria\n\n- OK.\n\n## Notes\n\n${end}` };
  expect(states(planOf({ epics: EPICS, stories }))[0]).toBe(`1.1 ${state}`);
});

test.each([
  ["done", "untracked"],
  ["in-progress", "ready"],
])("a file in no list, whose epic lists no story and is %s, is %s", (status, state) => {
  const stories = { "1-9-bell.md": "# Story 1.9: Bell\n\nStatus: ready-for-dev" };
  const sprint = sprintOf(`epic-1: ${status}`, "1-1-unlock: done");
  expect(states(planOf({ epics: "## Epic 1: Rides", sprint, stories })).at(-1)).toBe(`1.9 ${state}`);
});

describe("stories that were built under other numbers", () => {
  const titles = ["Unlock a bike", "Ring the bell", "Pay for a ride"];
  const epicsOf = (ids) =>
    `## Epic 1: Rides\n\n${ids.map((id, n) => `### Story ${id}: ${titles[n]}\n\nAs a rider.\n\n`).join("")}`;
  const doneFiles = (named) =>
    Object.fromEntries(
      Object.entries<string>(named).map(([id, title]) => [`${id}.story.md`, `# Story ${id}: ${title}\n\nStatus: Done`]),
    );

  test.each([
    ["Paying for rides", "1.3 untracked"],
    ["Ring the bell twice", "1.3 backlog"],
    ["Pump a tyre", "1.3 backlog"],
  ])("where the file of 1.2 is called %j, the next is %s", (title, state) => {
    const stories = doneFiles({ 1.1: titles[0], 1.2: title });
    expect(states(planOf({ epics: epicsOf(["1.1", "1.2", "1.3"]), stories }))[2]).toBe(state);
  });

  test.each([
    [["1.1", "1.2", "1.3"], "1.13 untracked"],
    [["1.1"], "1.13 backlog"],
    [["0.1", "0.2", "0.3"], "1.13 backlog"],
  ])("beside the done files %j, which the epics lack, the last is %s", (done, state) => {
    const stories = doneFiles(Object.fromEntries(done.map((id) => [id, "Earlier work"])));
    expect(states(planOf({ epics: epicsOf(["1.11", "1.12", "1.13"]), stories })).at(-1)).toBe(state);
  });
});

test.each([
  ["**Progress:** 100%\n**Status:** Done", "done"],
  ["Draft\n\n**Status:** Done", "backlog"],
])("a status section that says %j is %s", (section, state) => {
  const stories = { "1.1.story.md": `# Story 1.1: Unlock\n\n## Status\n\n${section}` };
  expect(states(planOf({ epics: EPICS, stories }))[0]).toBe(`1.1 ${state}`);
});

test.each([
  ["✅ **Implemented** - in March", "done"],
  ["Implemented", "review"],
  ["✅ Implemented, except the map", "status"],
  ["✅ Implemented - ready for review", "review"],
  ["QA approved - Production ready", "done"],
  ["In QA", "review"],
  ["Ready for Dev Review", "review"],
  ["Approved (PO review passed)", "ready"],
  ["QA Approved (story draft)", "status"],
  ["Done - ready for dev testing", "done"],
  ["Not picked up yet", "backlog"],
  ["Duplicate", "status"],
  ["Not yet started", "backlog"],
  ["not-implemented", "backlog"],
  ["not-part-of-mvp", "status"],
  ["Not applicable", "status"],
  ["ARCHIVED - Duplicate of Story 1.3", "dropped"],
  ["QA Approved - Ready for Dev", "status"],
  ["Complete, ready for development", "status"],
  ["Done - merged to develop", "done"],
  ["Code complete for all the bicycles that we have, in review", "review"],
  ["ready-for-dev (reviewed by the owner)", "ready"],
])("a story file whose status is %j is %s", (status, state) => {
  const stories = { "1.1.story.md": `Status: ${status}\n\n## Acceptance Criteria\n\n- OK.` };
  expect(states(planOf({ epics: EPICS, stories }))[0]).toBe(`1.1 ${state}`);
});

test.each([
  ["Pay for a ride", "done"],
  ["Dark mode toggle", "sprint-key"],
])("a sprint entry with a bare number and the title %j leaves its story %s", (title, state) => {
  const entry = (id, name) => `  - id: "${id}"\n    title: ${name}\n    status: done\n`;
  const sprint = `stories:\n${entry("1.1", "Unlock a bicycle")}${entry("1.2", title)}${entry("1.3", "Report a puncture")}`;
  expect(states(planOf({ epics: EPICS, sprint }))[1]).toBe(`1.2 ${state}`);
});

test.each([
  ["ready-for-dev", "stale-status"],
  ["in-progress", "in-progress"],
  ["review", "review"],
])("a story whose file says that it is in review, and whose key says %s, is %s", (status, state) => {
  const stories = { "1-1-unlock-bicycle.md": "Status: review\n\n## Acceptance Criteria\n\n- OK." };
  const sprint = sprintOf(`1-1-unlock-bicycle: ${status}`);
  expect(states(planOf({ epics: EPICS, sprint, stories }))[0]).toBe(`1.1 ${state}`);
});

test.each([
  ["", "Dev Agent Record", "done", "done"],
  ["", "Dev Agent Record", "in-progress", "in-progress"],
  ["", "Dev Agent Record", "To be filled in", "backlog"],
  ["", "QA Results", "done", "backlog"],
  ["Status: Approved", "Dev Agent Record", "done", "ready"],
])("a story file with %j, whose %s has the status %j, is %s", (head, section, status, state) => {
  const text = `${head}\n\n## Acceptance Criteria\n\n- OK.\n\n## ${section}\n\n### Status\n${status}\n`;
  expect(states(planOf({ epics: EPICS, stories: { "1.1.story.md": text } }))[0]).toBe(`1.1 ${state}`);
});

test("beside plain keys, one with several words before its number is not the story's", () => {
  const sprint = sprintOf("1-1-unlock: done", "test-design-1-3-report-puncture: done");
  expect(states(planOf({ epics: EPICS, sprint }))).toContain("1.3 backlog");
});

test.each([
  ["backlog", "1.1 stale-status"],
  ["in-progress", "1.1 in-progress"],
  ["done", "1.1 done"],
])("a story that the epics call done, and the sprint file %s, is %s", (status, expected) => {
  const epics = epicsOf(["Unlock a bicycle"], "**Status:** Done");
  expect(states(planOf({ epics, sprint: sprintOf(`1-1-unlock: ${status}`) }))).toEqual([expected]);
});

test.each([
  ["- Status: Complete, Failed\n**And** they combine", "1.1 backlog"],
  ["- **Status:** Complete, Failed", "1.1 backlog"],
  ["- Status: Blocked, Active", "1.1 backlog"],
  ["- Date\n\n**Status:** Done", "1.1 done"],
  ["- Date\n\nStatus: Done", "1.1 done"],
  ["- Date\n**Status:** Done", "1.1 done"],
  ["- Date\n- **Status:** Done", "1.1 done"],
])("criteria that end in %j leave the story as %s", (end, expected) => {
  const criteria = `**Given** a list\n**When** I filter it\n**Then** I can choose:\n${end}`;
  const epics = `## Epic 1: Rides\n\n### Story 1.1: Filter rides\n\n**Acceptance Criteria:**\n\n${criteria}\n`;
  expect(states(planOf({ epics }))).toEqual([expected]);
});
