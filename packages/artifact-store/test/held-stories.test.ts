import { setStoryStatus } from "@bmad/documents";
import { expect, test } from "vitest";
import { epic, load, STORY } from "./projects.js";

const EPICS = { "docs/epics.md": epic(1) + epic(2, "Repair") };
const states = ({ plan }) => plan.stories.map(({ id, status, hold }) => `${id} ${hold?.kind ?? status}`);

test.each([[{}], [{ "docs/sprint-status.yaml": "development_status:\n  1-1-lend: backlog\n" }]])(
  "a story whose file cannot be read is held, and the others go on, with %j",
  async (sprint) => {
    const stored = await load({ ...EPICS, ...sprint, "docs/stories/1.1.story.md": `${STORY}\0` });
    expect(states(stored)).toEqual(["1.1 unreadable", "2.1 backlog"]);
    expect(stored.diagnostics).toMatchObject([{ code: "not-utf8", severity: "warning" }]);
  },
);

test("once its file is mended, its own status counts, though a run has made a sprint file", async () => {
  const { plan } = await load({ ...EPICS, "docs/stories/1.1.story.md": `${STORY}\0` });
  const files = { ...EPICS, "docs/sprint-status.yaml": setStoryStatus(undefined, plan, "2.1", "done") };
  expect(states(await load({ ...files, "docs/stories/1.1.story.md": STORY }))).toEqual(["1.1 done", "2.1 done"]);
});

test("an unreadable file that may be any story's is an error", async () => {
  const { diagnostics } = await load({ ...EPICS, "docs/stories/lending.md": `${STORY}\0` });
  expect(diagnostics).toMatchObject([{ code: "not-utf8", severity: "error" }]);
});

test.each([
  [{}, "untracked"],
  [{ "docs/stories/1.1.story.md": STORY.replace("Done", "Approved") }, "ready"],
  [{ "docs/sprint-status.yaml": "development_status:\n  1-1-lend: backlog\n" }, "backlog"],
])("a story that QA has reviewed, with %j, is %s", async (files, state) => {
  const stored = await load({ ...EPICS, ...files, "docs/qa/gates/1.1-lend.yml": "story: '1.1'\ngate: PASS\n" });
  expect(states(stored)).toEqual([`1.1 ${state}`, "2.1 backlog"]);
});

test.each([
  ["completed", "Approved", "", "stale-status"],
  ["done", "Ready for Review", "", "stale-status"],
  ["done", "Approved", "backlog", "stale-status"],
  ["done", "Approved", "in-progress", "in-progress"],
  ["done", "Done", "", "done"],
  ["drafts", "Approved", "", "ready"],
])("a story in stories/%s/ that says %j, with the key %j, is %s", async (folder, status, key, state) => {
  const sprint = key && { "docs/sprint-status.yaml": `development_status:\n  1-1-lend: ${key}\n` };
  const file = { [`docs/stories/${folder}/1.1.story.md`]: STORY.replace("Done", status) };
  expect(states(await load({ ...EPICS, ...sprint, ...file }))).toEqual([`1.1 ${state}`, "2.1 backlog"]);
});

test.each([
  ["Lend", "Done", "untracked"],
  ["Lend", "Ready for Review", "untracked"],
  ["Lend", "Draft", "backlog"],
  ["Sell seeds", "Done", "backlog"],
  ["Lend\0", "Done", "backlog"],
])("a story with no status, beside an archived file titled %j that says %j, is %s", async (title, status, state) => {
  const text = `# Story 1.1: ${title}\n\n${STORY.replace("Done", status)}`;
  const stored = await load({ ...EPICS, "docs/archive/1.1.story.md": text });
  expect([states(stored), stored.diagnostics]).toEqual([[`1.1 ${state}`, "2.1 backlog"], []]);
});

test("an archived story stays held once a run has made a sprint file", async () => {
  const files = { ...EPICS, "docs/archive/1.1.story.md": `# Story 1.1: Lend\n\n${STORY}` };
  const sprint = setStoryStatus(undefined, (await load(files)).plan, "2.1", "done");
  expect(states(await load({ ...files, "docs/sprint-status.yaml": sprint }))).toEqual(["1.1 status", "2.1 done"]);
});
