import { describe, expect, it } from "vitest";
import { checkPlan, checkStory } from "../src/index.js";
import { allDone, epics, evidenceFor, planOf, prd, sprint, story, summary, type Texts } from "./plans.js";

const check = (texts: Texts) => checkPlan({ plan: planOf(texts), diagnostics: [] });
const epicOf = (dependencies: Record<string, string>) =>
  `## Epic 1: Lending\n\n${Object.entries(dependencies)
    .map(([id, on]) => story(id, `**Prerequisites:** ${on}`))
    .join("")}`;

it("finds nothing in a sound plan", () => {
  expect(check({ prd, epics, sprint: allDone })).toEqual([]);
});

describe("coverage", () => {
  it("names a requirement that nothing covers", () => {
    expect(check({ prd: `${prd}- FR4: A keeper can close.`, epics })).toMatchObject([
      { code: "uncovered-requirement", file: "prd.md", line: 8 },
    ]);
  });

  it("says once that a plan has no map, rather than once for each requirement", () => {
    expect(summary(check({ prd, epics: epicOf({ "1.1": "None" }) }))).toEqual(["info no-coverage-map"]);
  });
});

describe("dependencies", () => {
  it("names an unknown story and each cycle", () => {
    const text = epicOf({ "1.1": "Story 1.2", "1.2": "Story 1.1", "1.3": "Story 1.9", "1.4": "1.5", "1.5": "1.4" });
    expect(check({ epics: text }).map(({ message }) => message)).toEqual([
      "Story 1.3 depends on a story that the plan lacks: 1.9.",
      "Story 1.1 waits for itself: 1.1 -> 1.2 -> 1.1.",
      "Story 1.4 waits for itself: 1.4 -> 1.5 -> 1.4.",
    ]);
  });

  it("only warns once one story of a cycle is done", () => {
    const texts = { epics: epicOf({ "1.1": "Story 1.2", "1.2": "Story 1.1" }) };
    const found = check({ ...texts, sprint: sprint({ "1.1": "done", "1.2": "backlog" }) });
    expect(summary(found)).toEqual(["warning unfinished-dependency"]);
  });

  it("follows proposed dependencies round a ring of 20,000 stories", () => {
    const plan = planOf({ epics: `## Epic 1: Lending\n\n${story("1.1")}` });
    const ids = Array.from({ length: 20_000 }, (_, index) => `1.${index + 1}`);
    plan.stories = ids.flatMap((id) => plan.stories.map((first) => ({ ...first, id })));
    const proposedDependencies = Object.fromEntries(ids.map((id, index) => [id, [ids[index + 1] ?? "1.1"]]));
    expect(summary(checkPlan({ plan, proposedDependencies }))).toEqual(["error dependency-cycle"]);
  });
});

describe("stories", () => {
  const bare = `${epics}### Story 2.3: Audit\n\nAs a keeper I want an audit.\n`;

  it("warns of missing criteria in a plan, and refuses to build without them", () => {
    expect(summary(check({ epics: bare }))).toEqual(["warning missing-criteria"]);
    expect(summary(checkStory("2.3", { plan: planOf({ epics: bare }) }))).toEqual(["error missing-criteria"]);
    expect(checkStory("2.2", { plan: planOf({ epics: bare }) })).toEqual([]);
    expect(summary(checkStory("9.9", { plan: planOf({ epics }) }))).toEqual(["error missing-story"]);
  });

  it("takes a reused id for an error only while the story is unfinished", () => {
    const twice = epics + story("2.2").replaceAll(/step/gi, "Audit");
    expect(summary(check({ epics: twice }))).toEqual(["error ambiguous-story"]);
    expect(summary(check({ epics: twice, sprint: allDone }))).toEqual(["warning reused-story-id"]);
  });

  it("refuses an empty story file at the story's own gate", () => {
    const texts = { epics, stories: { "1-1-step.md": "# Story 1.1: Step 1.1\n\nStatus: backlog\n" } };
    expect(summary(checkStory("1.1", { plan: planOf(texts) }))).toEqual(["error empty-document"]);
    expect(summary(check(texts))).toEqual(["warning empty-document"]);
  });

  it("reports a story file that disagrees with the sprint file", () => {
    const stories = { "1-1-step.md": "# Story 1.1: Step 1.1\n\nStatus: review\n" };
    expect(check({ epics, sprint: allDone, stories })).toMatchObject([
      { code: "status-mismatch", file: "1-1-step.md", line: 3 },
    ]);
  });

  it("reports stories that the epics and the sprint file do not share", () => {
    const found = check({ epics, sprint: sprint({ "1.1": "done", "1.2": "done", "2.1": "done", "3.1": "backlog" }) });
    expect(summary(found)).toEqual(
      expect.arrayContaining(["warning story-not-in-sprint", "warning story-not-in-epics"]),
    );
  });
});

it("tells of a done story whose every QA gate failed, until a run has verified it", () => {
  const plan = planOf({ prd, epics, sprint: sprint({ "1.1": "done", "1.2": "done", "2.1": "review", "2.2": "done" }) });
  const gate = (story: string, failed: boolean) => ({ story, failed, file: "gate.yml", line: 1 });
  const qaGates = [gate("1.1", true), gate("1.2", true), gate("1.2", false), gate("2.1", true)];
  expect(checkPlan({ plan, qaGates }).map(({ message }) => message)).toEqual([
    "Story 1.1 is done, but its QA gate failed.",
  ]);
  expect(checkPlan({ plan, qaGates, evidence: evidenceFor(plan) })).toEqual([]);
});
