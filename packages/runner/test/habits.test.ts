import { loadPlan } from "@bmad/artifact-store";
import { Volume } from "memfs";
import { expect, test } from "vitest";
import { planChanges } from "../src/gates/protection.js";
import { statusesPutBack } from "../src/plan/statuses-put-back.js";
import { EPICS, epicsText, PRD, shopFiles } from "./shop.js";

const SPRINT = "artifacts/implementation/sprint-status.yaml";
const OWN = "artifacts/implementation/stories/1-1-part.md";
const OTHER = "artifacts/implementation/stories/1-2-part.md";
const sprint = (status) => `development_status:\n  1-1-part: ${status}\n  1-2-part: ${status}\n`;
const story = (status, { id = "1.1", criterion = `Part ${id} is there.`, lead = "" } = {}) =>
  `# Story ${id}: Part ${id}\n\nStatus: ${status}\n\n${lead}\n\n## Acceptance Criteria\n\n1. ${criterion}\n\n## Notes\n`;

const load = (files) => loadPlan(Volume.fromJSON(files, "/p").promises, "/p", {});

/** The files once story 1.1's edits have had their statuses put back, and what the gate then finds changed. */
async function putBack(own, edits) {
  const base = { ...shopFiles({ 1.1: [], 1.2: [] }), ...own };
  const work = { ...base, ...edits };
  const before = await load(base);
  const { restore, files } = statusesPutBack({ before, after: await load(work) }, "1.1", Object.keys(edits), edits);
  for (const path of restore) {
    if (path in base) work[path] = base[path];
    else delete work[path];
  }
  for (const { path, text } of files) work[path] = text;
  return { work, changed: planChanges(before.plan, (await load(work)).plan) };
}

test.each([
  ["edits the sprint file", { [SPRINT]: sprint("backlog") }, { [SPRINT]: sprint("done") }],
  ["starts a sprint file", {}, { [SPRINT]: sprint("review") }],
  ["writes its story's file", {}, { [OWN]: story("Ready for Review") }],
  ["does both", { [SPRINT]: sprint("backlog") }, { [SPRINT]: sprint("review"), [OWN]: story("review") }],
  ["calls its story blocked", {}, { [OWN]: story("blocked") }],
])("a developer that %s has not changed the plan", async (_, base, edits) => {
  expect((await putBack(base, edits)).changed).toEqual([]);
});

test("a status comes back in the user's own word, and notes stay", async () => {
  const { work } = await putBack({ [OWN]: story("Approved") }, { [OWN]: `${story("Done")}A note.\n` });
  expect(work[OWN]).toBe(`${story("Approved")}A note.\n`);
});

test.each([
  ["softens a criterion", {}, { [OWN]: story("review", { criterion: "It may be there." }) }, "story 1.1"],
  ["calls another story done", {}, { [OTHER]: story("done", { id: "1.2" }) }, "the status of 1.2"],
  [
    "claims a requirement that has no story",
    { "artifacts/planning/prd.md": `${PRD}- FR3: A buyer gets a refund.\n`, [EPICS]: epicsText({ 1.1: [] }) },
    { [OWN]: story("review", { lead: "Covers FR3." }) },
    "which story builds FR3",
  ],
])("a story's file that %s is still a change to the plan", async (_, base, edits, name) => {
  expect((await putBack(base, edits)).changed).toContain(name);
});
