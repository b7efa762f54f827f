import { parsePlan } from "@bmad/documents";
import { expect, it } from "vitest";
import { requirementsWithoutStory, tracePlan, traceToMermaid } from "../src/index.js";
import { allDone, epics, evidenceFor, planOf, prd, sprint } from "./plans.js";

it("follows each requirement as far as the plan links it", () => {
  const statuses = sprint({ "1.1": "done", "1.2": "backlog", "2.1": "done", "2.2": "review" });
  const trace = tracePlan({ plan: planOf({ prd: `${prd}- FR4: A keeper can close.`, epics, sprint: statuses }) });
  expect(trace.level).toBe("mixed");
  expect(trace.requirements).toMatchObject([
    { id: "FR1", via: "story", epics: ["1"], stories: ["1.1"], state: "done" },
    { id: "FR2", via: "story", stories: ["1.2"], state: "planned" },
    { id: "FR3", via: "epic", epics: ["2"], stories: ["2.1", "2.2"], state: "in-progress" },
    { id: "FR4", via: null, stories: [], state: "uncovered" },
  ]);
});

it("calls verified only what passed tests against its present wording", () => {
  const evidence = evidenceFor(planOf({ prd, epics, sprint: allDone }));
  if (evidence["2.2"]) evidence["2.2"].tests = null;
  const plan = planOf({ prd: prd.replace("harvest", "frost"), epics, sprint: allDone });
  const { requirements, stories } = tracePlan({ plan, evidence });
  expect(requirements.map(({ state }) => state)).toEqual(["verified", "stale", "done"]);
  expect(stories.map((story) => story.evidence)).toEqual(["passed", "stale", "passed", "untested"]);
});

it("keeps a title as text in the diagram", () => {
  const diagram = traceToMermaid(
    tracePlan({ plan: planOf({ prd, epics: epics.replace("Lending", () => 'a: "b"] $& 日本') }) }),
  );
  expect(diagram).toContain('subgraph e0["Epic 1 a#58; #34;b#34;#93; #36;#38; 日本"]');
  expect(diagram).toContain("r0 --> s0");
  expect(diagram).toContain("r2 -.-> e1");
});

it("says of a requirement the least that was shown of its stories", () => {
  const plan = planOf({ prd, epics, sprint: allDone });
  const evidence = evidenceFor(plan);
  const verdicts = { "1.2": "unproven", "2.1": "proven", "2.2": "waived" };
  for (const [id, verdict] of Object.entries(verdicts)) {
    evidence[id].proof = { verdict, basis: "tests", criteria: [], changedTests: [], missing: [] };
  }
  const trace = tracePlan({ plan, evidence });
  expect(trace.requirements.map(({ state, proof }) => [state, proof])).toEqual([
    ["verified", "unproven"],
    ["done", "unproven"],
    ["verified", "waived"],
  ]);
  expect(traceToMermaid(trace)).toMatch(/FR1 \(not proven\).*FR2 \(not proven\).*FR3 \(waived\)/s);
});

it("lends no story's proof to a requirement that only its epic lists", () => {
  const wider = `${prd}- NFR1: The ledger loads in a second.\n`;
  const lending = epics.replace("FR1, FR2", "FR1, FR2, NFR1").replace("Covers FR2.", "Covers FR1.");
  const plan = planOf({ prd: wider, epics: lending, sprint: allDone });
  const { requirements } = tracePlan({ plan, evidence: evidenceFor(plan) });
  expect(requirements.map(({ id, state, proof }) => `${id} ${state} ${Boolean(proof)}`)).toEqual([
    "FR1 verified true",
    "FR2 uncovered false",
    "FR3 verified true",
    "NFR1 done false",
  ]);
  expect(requirementsWithoutStory(plan)).toMatchObject([{ id: "FR2" }]);
});

it("shows the tests of a built ticket at its checkpoint, and verifies no whole by one of its parts", () => {
  const file = (path, text) => ({ path: `plan/${path}`, text });
  const entry = '[[entry]]\nid = 1\ntitle = "Borrow"\nverify = "It is lent."\ncovers = ["R1"]\ndone_checkpoint = true';
  const traceAt = (status) => {
    const files = [
      file("tickets.toml", '[[epic]]\nid = 1\nslug = "epic-a"'),
      file("epic-a/epic-a.md", "# A\n\n## Requirements\n\n- R1 (FR1): Borrow.\n- R2 (FR1): Renew."),
      file("epic-a/tickets.toml", entry),
      file("epic-a/story-borrow-plan.md", `---\nticket: 1\nstatus: ${status}\n---\n`),
    ];
    const plan = parsePlan({ documents: { prd: [{ path: "prd.md", text: prd }] }, tickets: { folder: "plan", files } });
    return tracePlan({ plan, evidence: evidenceFor(plan) });
  };
  expect(traceAt("built").stories).toMatchObject([{ status: "review", evidence: "passed" }]);
  const states = Object.fromEntries(traceAt("done").requirements.map(({ id, state }) => [id, state]));
  expect(states).toMatchObject({ FR1: "in-progress", R1: "verified", R2: "uncovered" });
});
