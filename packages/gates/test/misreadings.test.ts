import { listEpics, parsePlan } from "@bmad/documents";
import { describe, expect, test } from "vitest";
import { approvalFor, artifactState, assessPlan, checkPlan, deriveImpact, tracePlan } from "../src/index.js";
import { evidenceFor, planOf, prd, sprint, story } from "./plans.js";

const found = (input, code) => checkPlan(input).filter((each) => each.code === code);
const lending = `## Epic 1: Lending\n\n${["1.1", "1.2", "1.3", "1.4"].map((id) => story(id)).join("")}`;
const needing = (value) => `${lending}## Epic 2: Keeping\n\n${story("2.1", `**Prerequisites:** ${value}`)}`;

describe("dependencies", () => {
  function read(value) {
    const plan = planOf({ epics: needing(value) });
    return [plan.stories[4]?.dependencies?.toSorted().join(" "), found({ plan }, "unclear-dependency").length];
  }

  test.each(["à", "a", "bis", "até", "до", "至", "から", "à Story"])("1.1 %s 1.3 is a range", (word) => {
    expect(read(`Stories 1.1 ${word} 1.3`)).toEqual(["1.1 1.2 1.3", 0]);
  });

  test.each([
    ["Stories 1.1 hadi 1.3", "1.1 1.2 1.3"],
    ["Stories 1.1-3", "1.1 1.2 1.3"],
    ["Stories 1.1, 3 and 4", "1.1 1.3 1.4"],
    ["Story 1.1 for the ledger, as well as 1.3 for dates", "1.1 1.3"],
    ["Story 1.1 and the other previous stories", "1.1 1.2 1.3 1.4"],
  ])("%j is partly understood, so it waits for more and says so", (value, ids) => {
    expect(read(value)).toEqual([ids, 1]);
  });

  test.each([
    ["Story 1.1 or Story 1.3", "1.1 1.3"],
    ["Story 1.1, and Node 22.4", "1.1"],
    ["Epic 1 (Story 1.2)", "1.2"],
  ])("%j needs no guess", (value, ids) => {
    expect(read(value)).toEqual([ids, 0]);
  });

  test.each([
    ["Epic 1 (the ledger)", 0],
    ["Epic 1 ledger service", 0],
    ["Epic 1 (complete)", 1],
    ["Epic 1", 1],
  ])("a done story that needs %j, which is half done, has %i warnings", (value, count) => {
    const plan = planOf({ epics: needing(value), sprint: sprint({ 1.1: "done", 2.1: "done" }) });
    expect(plan.stories[4]?.dependencies).toHaveLength(4);
    expect(found({ plan }, "unfinished-dependency")).toHaveLength(count);
  });
});

test("needing a part of a later epic makes no cycle with the stories of it that need this one", () => {
  const later = story("2.1", "**Prerequisites:** None") + story("2.2", "**Prerequisites:** Story 1.1");
  const plan = planOf({
    epics: `## Epic 1: A\n\n${story("1.1", "**Prerequisites:** Epic 2 (the ledger)")}## Epic 2: B\n\n${later}`,
  });
  expect(plan.stories[0]?.dependencies).toEqual(["2.1"]);
});

test("a finding points to the line that clears it", () => {
  const file =
    "# Story 1.1: Step\n\n## Dependencies\n\n- Story 1.2\n- Story 1.9\n\n## Acceptance Criteria\n\n**Given** a packet\n**Then** it works correctly\n";
  const wrapped = `${prd}- FR4: A keeper can find\n  a packet easily.\n`;
  const places = checkPlan({ plan: planOf({ prd: wrapped, epics: lending, stories: { "1-1-step.md": file } }) })
    .filter(({ code }) => code === "vague-wording" || code === "unknown-dependency")
    .map(({ file, line }) => `${file}:${line}`);
  expect(places).toEqual(["prd.md:9", "1-1-step.md:11", "1-1-step.md:6"]);
});

test("where a later epics file starts again at 1, the sprint key and the story's file win", () => {
  const criteria = "\n\n**Acceptance Criteria:**\n\n1. It is shown.\n";
  const plan = parsePlan({
    documents: {
      prd: [{ path: "prd.md", text: prd }],
      epics: [
        { path: "epics.md", text: `## Epic 3: Keeping\n\n${story("3.1", "FR3")}` },
        {
          path: "epics-next.md",
          text: `## Epic 1: Printing\n\n**FRs covered:** FR2\n\n### Story 1.1: Print labels${criteria}`,
        },
      ],
    },
    sprint: {
      path: "s.yaml",
      text: "development_status:\n  # Epic 1: Lending\n  1-1-borrow-seeds: done\n  2-1-return: done\n",
    },
    stories: [{ path: "1-1-borrow-seeds.md", text: `# Story 1.1: Borrow seeds\n\nFor FR1.${criteria}` }],
  });
  expect(plan.stories[0]).toMatchObject({ title: "Borrow seeds", requirements: ["FR1"] });
  expect(listEpics(plan).map(({ id, title }) => `${id} ${title}`)).toEqual(["1 Lending", "2 ", "3 Keeping"]);
  expect(found({ plan }, "story-displaced")).toMatchObject([{ file: "epics-next.md", line: 5 }]);
});

test.each([
  ["### Post-MVP Features\n\n- FR4: Swap seeds.", "", "deferred"],
  ["- FR4 [Deferred]: Swap seeds.", "", "deferred"],
  ["- FR4: Swap seeds.", "FR4: Post-MVP - later", "deferred"],
  ["### Deferred payments\n\n- FR4: Pay later.", "FR4: Pay later", "uncovered"],
  ["### Post-MVP Features\n\n- FR4: Swap seeds.", "FR4: Epic 1", "planned"],
])("with %j and the map %j, FR4 is %s", (more, map, state) => {
  const plan = planOf({ prd: `${prd}\n${more}\n`, epics: `FR1-FR3: Epic 1\n\n${map}\n\n${lending}` });
  expect(tracePlan({ plan }).requirements[3]?.state).toBe(state);
  expect(found({ plan }, "uncovered-requirement")).toHaveLength(Number(state === "uncovered"));
});

test("requirements that only the epics define are one finding, and are traced", () => {
  const inventory = "## Requirements\n\n- FR4: Swap seeds.\n- FR5: Rate seeds.\n\n## Map\n\n- FR9: Epic 1\n\n";
  const plan = planOf({ prd, epics: `${inventory}## Epic 1: Lending\n\n${story("1.1", "FR4, FR5")}` });
  expect(found({ plan }, "unknown-requirement").map(({ message }) => message)).toEqual([
    "The epics define FR4, FR5, which the PRD lacks.",
    "This cites FR9, which the PRD does not define.",
  ]);
  expect(tracePlan({ plan }).requirements.slice(3)).toMatchObject([
    { id: "FR4", state: "planned", addedInEpics: true },
    { id: "FR5", state: "planned", addedInEpics: true },
  ]);
});

describe("code", () => {
  const withCode = (code, inStory = "`a`") =>
    planOf({
      prd: `## Requirements\n\n- FR1: It reads ${code} first.\n`,
      epics: `### Story 1.1: Read ${inStory}\n\nFR1\n\n**Acceptance Criteria:**\n\n1. It takes ${inStory}.\n`,
      sprint: sprint({ 1.1: "done" }),
    });

  test("is shown as it is written", () => {
    const { requirements, stories } = withCode("`__init__.py` **and** `*a*`", "`**kwargs`");
    expect(requirements[0]?.text).toBe("It reads __init__.py and *a* first.");
    expect(stories[0]).toMatchObject({ title: "Read **kwargs", criteria: ["It takes **kwargs."] });
    expect(planOf({ prd: "| Id | Text |\n|-|-|\n| FR1 | Read `__a__`. |" }).requirements[0]?.text).toBe("Read __a__.");
  });

  test.each([
    ["`__init__.py`", "`init.py`"],
    ["`kwargs`", "`**kwargs`"],
    ["`rm -r`", "`rm-r`"],
  ])("an edit from %s to %s makes the approval and the evidence stale", (one, other) => {
    const [before, plan] = [withCode(one), withCode(other)];
    const approvals = { prd: approvalFor(before, "prd", "2026-01-01") };
    expect(artifactState("prd", { plan, approvals })).toMatchObject({
      state: "stale",
      reason: expect.stringContaining("FR1 changed"),
    });
    expect(assessPlan({ plan, evidence: evidenceFor(before) }).staleStories.get("1.1")).toBe("FR1 changed");
    expect(deriveImpact(before, plan).requirements).toHaveLength(1);
    expect(
      assessPlan({ plan: withCode(one, other), evidence: evidenceFor(withCode(one, one)) }).staleStories.size,
    ).toBe(1);
  });

  test("an approval from before code was recorded still holds", () => {
    const old = approvalFor(withCode("init.py"), "prd", "2026-01-01");
    expect(Object.keys(old.fingerprints)).toEqual(["document", "FR1"]);
    expect(artifactState("prd", { plan: withCode("`__init__.py`"), approvals: { prd: old } }).state).toBe("approved");
  });
});

test("the project's context may have sections that are still empty", () => {
  const text = "# Context\n\n## Identity\n\nA seed library.\n\n## Decision Log\n\n## Agent Notes\n";
  expect(found({ plan: parsePlan({ documents: { context: [{ path: "c.md", text }] } }) }, "empty-section")).toEqual([]);
});
