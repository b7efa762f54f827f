import { expect, test } from "vitest";
import { parsePlan, parseSections } from "../src/index.js";
import { byId, ids, planOf, story } from "./plans.js";

const STEPS = "**Given** a dock\n**When** I ride\n**Then** it opens";
const indented = STEPS.replace(/^/gm, "   ");
const storyWith = (criteria) =>
  planOf({ stories: { "1-1-ride.md": `# Story 1.1: Ride\n\n## Acceptance Criteria\n\n${criteria}` } }).stories[0];

test.each([
  ["a numbered title above its steps", `1. **Free dock:**\n${indented}\n\n`],
  ["a plain title, and a gap", `1. A free dock opens\n\n${indented}\n\n`],
  ["a bold title", `**1. Free dock**\n\n${STEPS}\n\n`],
  ["a heading, with ways to verify it", `### AC-1: Free dock\n\n${STEPS}\n\n**Verification:**\n- Ride\n- Look\n\n`],
  ["a name above two scenarios", `**AC1: Docks**\n\n${STEPS}\n\n${STEPS}\n\n`],
  ["a name above a list", "### ✅ AC1: Docks\n\n- It opens\n- It shuts\n\n"],
  ["steps, with ways to verify them", `${STEPS}\n\n**Vérification :**\n- Rouler\n- Voir\n\n`],
  ["steps, with examples", `${STEPS}\n\n| Dock | State |\n|---|---|\n| 1 | open |\n| 2 | shut |\n\n`],
  ["a plain item", "- It opens.\n"],
  ["steps alone", `${STEPS}\n\n`],
])("%s is one criterion", (_, criterion) => {
  expect(storyWith(criterion.repeat(3)).criteria).toHaveLength(3);
});

test("a heading that only groups criteria does not make them one", () => {
  expect(storyWith("### 1. Docks\n\n- It opens\n- It shuts\n\n### 2. Fees\n\n- It is free").criteria).toHaveLength(3);
});

test("counting criteria anew leaves the stored fingerprint as it was", () => {
  expect(storyWith(`1. **Free dock:**\n${indented}`).fingerprint).toBe("8506a937ae7ce88c");
});

test("an epic may list its stories by their ids alone", () => {
  const epics =
    "## Epic 2b: Docks\n- **2b.1:** Find a dock\n- 2b.2 - Hold a dock\n- 2.5 seconds at most\n\n## Epic 2b+: Maps\n- **2b+.1** Draw a map";
  const plan = planOf({ epics, sprint: "development_status:\n  2b-plus-1-map: done" });
  expect(ids(plan.epics)).toEqual(["2b", "2b+"]);
  expect(byId(plan.stories, "title")).toEqual({ "2b.1": "Find a dock", "2b.2": "Hold a dock", "2b+.1": "Draw a map" });
  expect(plan.stories[2].status).toBe("done");
});

test("F1 is a requirement only under a heading that speaks of them, in a PRD with no FR1", () => {
  const list = "- F1 (Hoch) Ein Rad öffnen.\n- NF1: Schnell.";
  expect(ids(planOf({ prd: `## Funktionale Anforderungen\n${list}` }).requirements)).toEqual(["F1", "NF1"]);
  expect(ids(planOf({ prd: `## Keyboard\n${list}` }).requirements)).toEqual([]);
  expect(ids(planOf({ prd: `## Requirements\n${list}\n- FR1: Ride.` }).requirements)).toEqual(["FR1"]);
});

test("epics that number a spec's capabilities anew cover those capabilities", () => {
  const spec = "## Capabilities\n\n- CAP-1: Unlock.\n- CAP-2: Pay.";
  const epics = `FR1 (CAP-2): Pay.\n\nFR2: Unlock (CAP-1).\n\n## Epic 1: Rides\n\n**FRs covered:** FR1-FR2\n\n${story("1.1", "(FR1)")}`;
  const plan = parsePlan({
    documents: { spec: [{ path: "SPEC.md", text: spec }], epics: [{ path: "epics.md", text: epics }] },
  });
  expect([plan.epics[0].requirements, plan.stories[0].requirements]).toEqual([["CAP2", "CAP1"], ["CAP2"]]);
  expect(plan.addedRequirements).toBeUndefined();
});

test('"- # of rides" is an item, and not a heading', () => {
  expect(parseSections({ path: "prd.md", text: "## Metrics\n\n- # of rides\n- # of docks" })).toHaveLength(1);
  expect(storyWith("- # of rides is shown\n- It is right").criteria).toEqual(["# of rides is shown", "It is right"]);
});

test("of two epics with one number, the one that the sprint file follows gives its name", () => {
  const epic = (path, title, name) => ({
    path,
    text: `## Epic 1: ${title}\n\n${story("1.1").replace("Lend tool", name)}`,
  });
  const plan = parsePlan({
    documents: {
      epics: [epic("epics-a.md", "Maps — Stories", "Draw the map"), epic("epics-b.md", "Fees", "Charge fees")],
    },
    sprint: { path: "sprint-status.yaml", text: "development_status:\n  1-1-draw-the-map: done" },
  });
  expect(plan.epics).toMatchObject([{ title: "Maps", file: "epics-a.md" }]);
});
