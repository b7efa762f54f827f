import { parsePlan } from "@bmad/documents";
import { expect, test } from "vitest";
import { deriveImpact } from "../src/index.js";

const PRD = "- FR1: Members borrow.\n- FR2: Members return.\n- FR3: Members pay.\n";
const EPICS = `## Epic 1: Loans
**FRs covered:** FR1, FR2
### Story 1.1: Borrow (FR1)
### Story 1.2: Return
## Epic 2: Fees
**FRs covered:** FR3
### Story 2.1: Pay
Covers FR3.
### Story 2.2: Remind`;

function impactOf(prd, epics = EPICS) {
  const sprint = { path: "sprint-status.yaml", text: "development_status:\n  1-2-return: done" };
  const plan = (prdText, epicsText) =>
    parsePlan({
      documents: { prd: [{ path: "prd.md", text: prdText }], epics: [{ path: "epics.md", text: epicsText }] },
      sprint,
    });
  const { requirements, stories } = deriveImpact(plan(PRD, EPICS), plan(prd, epics));
  return [
    ...requirements.map(({ id, change }) => `${id} ${change}`),
    ...stories.map(({ id, via }) => `${id} via ${via}`),
  ];
}

test("a requirement that a story cites touches that story alone", () => {
  expect(impactOf(PRD.replace("borrow", "reserve"))).toEqual(["FR1 changed", "1.1 via story"]);
});

test("one that no story cites touches its epic's stories, finished ones first", () => {
  expect(impactOf(PRD.replace("return", "renew"))).toEqual(["FR2 changed", "1.2 via epic", "1.1 via epic"]);
});

test("a removed one touches the story that cited it, though the citation went too", () => {
  const prd = PRD.replace("FR3: Members pay", "FR4: Members donate");
  expect(impactOf(prd, EPICS.replaceAll("FR3", "nothing"))).toEqual(["FR4 added", "FR3 removed", "2.1 via story"]);
});

test("a new layout and order touch nothing", () => {
  expect(
    impactOf("### FR-003: Members pay.\r\n### FR-001: Members\r\n**borrow**.\r\n### FR-002: Members return."),
  ).toEqual([]);
});
