import { brief, complete, listStale, report, status } from "@bmad/sdk";
import { expect, test } from "vitest";
import { EPICS, PRD, project, statuses } from "./project.js";

const reportOf = async (box) => (await report(box.sdkHost, {})).markdown;
const DEFECT = `answer '{"verdict":"changes","findings":[{"severity":"high","message":"FR2 takes no card."}]}'`;

test("QA's defects become a fix with a commit of that name, and QA then tests again", async () => {
  const agent = `[ "$BMAD_AGENT" != qa ] || if [ -e src/qa-fix ]; then answer '{"verdict":"pass"}'; else ${DEFECT}; fi`;
  const box = project({ config: { delivery: true }, agent });
  const { status, branch } = await box.run();
  expect([status, ...box.calls().slice(2, 6)]).toEqual([
    "done",
    "qa:qa:1",
    "developer:qa-fix:1",
    "reviewer:qa-fix:1",
    "qa:qa:2",
  ]);
  expect(box.brief("developer:qa-fix:1")).toMatch(/test-report-[^]*FR2 takes no card[^]*FR2: A buyer can pay/);
  expect(box.brief("qa:qa:2")).toContain("FR2 takes no card.");
  expect(box.git("log", "--format=%s", branch, "--", "src/qa-fix")).toBe("Fix the defects that QA found");
  expect(await reportOf(box)).toMatch(/## QA\n[^#]*takes no card[^#]*Passed\./);
});

test("a report that says FAIL and gives no verdict keeps the work from being merged, until it passes", async () => {
  const agent = `[ "$BMAD_AGENT" != qa ] || { printf '# Report\\n\\nFAIL. Do not ship: it takes no card.\\n' > "$BMAD_OUTPUT"; exit; }`;
  const box = project({ config: { delivery: true }, agent });
  const failed = await box.run({ merge: true });
  expect(failed).toMatchObject({ status: "failed", merge: null, reason: expect.stringContaining("Do not ship") });
  expect(box.calls().filter((call) => call.startsWith("qa:"))).toHaveLength(2);
  box.setAgent("");
  expect((await box.resume({ retry: true })).status).toBe("done");
  expect(await reportOf(box)).toContain("It gave no verdict.");
});

test("each agent hears only what is meant for it, and the report has the developer's admission", async () => {
  const box = project({
    agent: `case "$WHO" in
      developer:1.1:1) touch broken; echo "Amounts are in cents."; exit;;
      developer:1.1:2) rm broken; answer '{"summary":"Mended.","unmet":["AC1: not on Sundays"]}';; esac`,
  });
  const { branch } = await box.run();
  expect(box.brief("reviewer:1.1:2")).toContain("Not met: AC1: not on Sundays");
  expect(box.brief("reviewer:1.1:2")).not.toContain("the widget is broken");
  expect(box.git("show", `${branch}:artifacts/implementation/evidence/story-1.1.json`)).toMatch(/in cents.*Mended/);
  expect(await reportOf(box)).toMatch(/are not met\n\n.*not on Sundays/);
});

const NEW_PRD = PRD.replace("list the goods", "list the goods by price");

test("a changed requirement has its criteria brought up to date and its story rebuilt, and no other", async () => {
  const box = project({
    stories: { 1.1: [], 1.2: [] },
    config: { run: { max_attempts: 3 } },
    agent: `case "$WHO" in
      story-engineer:criteria:1) sed -i 's/1.2 is there/1.2 is gone/' "$BMAD_OUTPUT"; exit;;
      story-engineer*) sed -i 's/1.2 is gone/1.2 is there/; s/1.1 is there/1.1 is sorted/' "$BMAD_OUTPUT"; exit;;
      developer:1.1:*) [ ! -e src/1.1 ] || echo sorted > src/sort;;
      developer:1.2:*) [ ! -e src/1.2 ] || { answer '{"exists":true}'; exit; };; esac`,
  });
  await box.run({ merge: true });
  box.write({ "artifacts/planning/prd.md": NEW_PRD });
  box.commit("Sort by price");
  const notices = [];
  expect((await box.run({}, { onNotice: (text) => notices.push(text) })).id).toBeNull();
  expect(notices.join()).toContain("run --stale");
  expect((await listStale(box.sdkHost, {})).stories[0]).toMatchObject({
    id: "1.1",
    requirements: [{ id: "FR1", before: "A buyer can list the goods.", after: "A buyer can list the goods by price." }],
  });
  expect((await brief(box.sdkHost, { task: "1.1" })).text).toContain("It said: A buyer can list the goods.\n");

  const one = await box.run({ stories: ["1.1"], merge: true });
  expect([statuses(one), one.tasks[0].setbacks]).toMatchObject([
    { 1.1: "done" },
    [{ reason: expect.stringContaining("as they were: story 1.2") }],
  ]);
  expect(box.brief("developer:1.1:1")).toMatch(
    /Learned from 1\.1[^]*It said: A buyer can list the goods\.\n[^]*by price[^]*1\.1 is there[^]*1\.1 is sorted/,
  );
  expect(box.read(EPICS)).toContain("1.1 is sorted");

  box.setAgent(`case "$WHO" in story-engineer*) exit;; developer*) answer '{"exists":true}'; exit;; esac`);
  expect(statuses(await box.run({ stale: true, merge: true }))).toEqual({ 1.2: "done" });
  expect((await status(box.sdkHost, {})).stories.map(({ stale }) => stale)).toEqual([false, false]);
  expect((await box.run({ stale: true })).id).toBeNull();
});

test("complete judges a stale story again, and refuses a QA report that fails", async () => {
  const box = project();
  await box.run({ merge: true });
  box.write({ "artifacts/planning/prd.md": NEW_PRD });
  box.commit("Sort by price");
  expect((await complete(box.sdkHost, { task: "1.1" })).ok).toBe(false);
  expect((await complete(box.sdkHost, { task: "1.1", review: { verdict: "approve" } })).ok).toBe(true);
  expect((await listStale(box.sdkHost, {})).stories).toEqual([]);

  const path = /artifacts\/reviews\/\S+\.md/.exec((await brief(box.sdkHost, { task: "qa" })).text)[0];
  box.write({ [path]: "# Report\n\n**Verdict:** fail. No card is taken.\n" });
  expect((await complete(box.sdkHost, { task: "qa" })).diagnostics).toMatchObject([{ code: "qa-failed" }]);
});
