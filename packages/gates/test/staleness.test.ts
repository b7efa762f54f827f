import { expect, it } from "vitest";
import { approvalFor, approveDocument, assessPlan } from "../src/index.js";
import { allDone, epics, evidenceFor, planOf, prd, type Texts } from "./plans.js";

const texts = { prd, epics, sprint: allDone, architecture: "# Design\n\nOne ledger serves FR1 to FR3." };
const before = planOf(texts);
const kinds = ["prd", "architecture", "epics"] as const;
const approvals = Object.fromEntries(kinds.map((kind) => [kind, approvalFor(before, kind, "2026-03-01T10:00:00Z")]));

function after(changes: Texts) {
  const assessed = assessPlan({ plan: planOf({ ...texts, ...changes }), approvals, evidence: evidenceFor(before) });
  const states = kinds.map((kind) => assessed.artifacts[kind].state);
  return { ...assessed, states, stale: Object.fromEntries(assessed.staleStories) };
}

it("holds through reformatting", () => {
  const reformatted = prd.replace("FR1:", "**FR1:**").replace("a packet", "a\n  packet").replaceAll("\n", "\r\n");
  expect(after({ prd: reformatted })).toMatchObject({ states: ["approved", "approved", "approved"], diagnostics: [] });
});

it("makes stale only the PRD's approval and the story that cites a reworded requirement", () => {
  const { states, stale, artifacts, diagnostics } = after({ prd: prd.replace("a packet", "two packets") });
  expect(states).toEqual(["stale", "approved", "approved"]);
  expect(stale).toEqual({ "1.1": "FR1 changed" });
  expect(artifacts.prd.reason).toBe("Since the PRD was approved on 2026-03-01, FR1 changed.");
  expect(diagnostics.map(({ code }) => code)).toEqual(["stale-approval", "stale-story"]);
});

it("reaches an epic's stories where no story cites the requirement", () => {
  expect(after({ prd: prd.replace(/- FR3.*/, "") }).stale).toEqual({
    "2.1": "FR3 was removed",
    "2.2": "FR3 was removed",
  });
});

it("is not moved by a new story that takes a requirement over", () => {
  expect(after({ epics: `${epics}### Story 2.3: List\n\nCovers FR3.\n` }).stale).toEqual({});
});

it("notices changed criteria", () => {
  const { states, stale } = after({ epics: epics.replace("shows step 1.2", "hides step 1.2") });
  expect([states[2], stale]).toEqual(["stale", { "1.2": "its title or criteria changed" }]);
});

it("calls an approved document that was emptied a draft", () => {
  expect(after({ architecture: "# Design" }).states[1]).toBe("draft");
});

it("keeps an approval that holds, renews a stale one, and approves no draft or missing document", () => {
  const later = "2026-04-01T10:00:00Z";
  const approve = (plan, kind = "prd") => approveDocument(kind, { plan, approvals }, later);
  expect(approve(before)).toEqual({ approval: approvals.prd, changed: false });
  const reworded = planOf({ ...texts, prd: prd.replace("a packet", "a parcel") });
  expect(approve(reworded)).toMatchObject({ approval: { approvedAt: later }, changed: true });
  expect(() => approve(planOf({ ...texts, prd: "# PRD\n" }))).toThrow("A draft cannot be approved.");
  expect(() => approve(before, "ux")).toThrow("There is no UX design to approve.");
});
