import { storyFingerprints } from "@bmad/documents";
import { templateTasks } from "@bmad/method";
import { expect, test } from "vitest";
import { composeBrief, deriveRebuild, parseTemplate, planWork } from "../src/index.js";
import { planOf } from "./plans.js";

const built = planOf({ 1.1: [] }, { done: ["1.1"] });
const evidence = { fingerprints: storyFingerprints(built, built.stories[0]), notes: "It is in pay.js." };
const prd = "# Shop\n\n## Functional Requirements\n\n- FR7: A buyer can pay by card or cash.\n";
const epics = "## Epic 1: Shop\n\n### Story 1.1: Part 1.1\n\n(FR7)\n\n**Acceptance Criteria:**\n\n- Cash is taken.\n";

function tasksFor(documents, earlier, autonomy = "auto") {
  const plan = planOf({ 1.1: [] }, { done: ["1.1"], documents });
  const tasks = planWork({
    template: parseTemplate(templateTasks("full-lifecycle")),
    entry: "stories",
    plan,
    stories: plan.stories,
    rebuilds: [deriveRebuild(plan, plan.stories[0], evidence, earlier)],
    team: ["story-engineer", "developer"],
    ready: [],
    disabledPhases: [],
    autonomy,
  });
  const briefOf = (task) =>
    composeBrief({ task, step: "work", plan, evidence: { 1.1: evidence }, stories: [], autonomy }).text;
  return { ids: tasks.map(({ id }) => id), briefs: tasks.map(briefOf), tasks };
}

test("a changed requirement has the criteria brought up to date, and approved as autonomy says", () => {
  expect(tasksFor({ prd }, [built]).ids).toEqual(["criteria", "story-1.1"]);
  expect(tasksFor({ prd }, [built], "collaborative").tasks).toMatchObject([
    { id: "criteria" },
    { id: "approve-criteria" },
    { id: "story-1.1", blockedBy: ["approve-criteria"] },
  ]);
});

test("both agents are given the old and the new wording", () => {
  for (const text of tasksFor({ prd }, [built]).briefs) {
    expect(text).toContain("It said: A buyer can pay by card.\n  It now says: A buyer can pay by card or cash.");
  }
});

test("criteria that the user changed go straight to the developer", () => {
  const { ids, briefs } = tasksFor({ epics }, [built]);
  expect(ids).toEqual(["story-1.1"]);
  expect(briefs[0]).toMatch(/It is in pay\.js[^]*no longer hold:\n\n- It is paid\.[^]*new:\n\n- Cash is taken\./);
});

test("a wording that the story was not built to is never given as the old one", () => {
  const other = planOf({ 1.1: [] }, { documents: { prd: prd.replace("cash", "cheque") } });
  expect(tasksFor({ prd }, [other]).briefs[1]).toContain("It said: (not on record)");
});
