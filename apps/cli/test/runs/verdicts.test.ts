import { brief, complete, listStale, status } from "@bmad/sdk";
import { expect, test } from "vitest";
import { EPICS, PRD, project, statuses } from "./project.js";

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
