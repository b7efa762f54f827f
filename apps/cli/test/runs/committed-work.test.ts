import { join } from "node:path";
import { nodeHost, plan } from "@bmad/sdk";
import { expect, it } from "vitest";
import { sandbox } from "../harness.js";
import { project, statuses } from "./project.js";

const epics = (title) => `## Epic 1: Rides\n\n### Story 1.1: ${title}\n\n**Acceptance Criteria:**\n\n- It works.\n`;
const sprint = (status) => ({ "docs/sprint-status.yaml": `development_status:\n  1-1-unlock-a-bicycle: ${status}\n` });
const CODE = { "src/lock.js": "export const unlock = () => true;\n" };

/** A plan of one story that is not started, then a commit of `files` that names the story. */
function committed(files, start = {}, subject = "Implement story 1.1") {
  const box = sandbox({ "docs/epics.md": epics("Unlock a bicycle"), ...start });
  box.commit("Plan");
  box.write(files);
  box.commit(subject);
  const held = async () => (await plan(nodeHost(box.host), {})).leftOut;
  return { ...box, held };
}

it.each([
  ["backlog", [{ id: "1.1", cause: "stale-status", file: "docs/sprint-status.yaml", line: 2 }]],
  ["ready-for-dev", [{ id: "1.1", reason: expect.stringContaining('"Implement story 1.1"') }]],
  ["in-progress", []],
  ["review", []],
])("holds a story that a commit built only while it is not started: %s", async (status, expected) => {
  expect(await committed(CODE, sprint(status)).held()).toMatchObject(expected);
});

it("gives a remedy that works where only the epics have the story", async () => {
  const box = committed(CODE);
  const [, mark] = /write "(.+)" under its heading/.exec((await box.held())[0].reason);
  box.write({ "docs/epics.md": epics(`Unlock a bicycle\n\n${mark}`) });
  expect(await plan(nodeHost(box.host), {})).toMatchObject({ leftOut: [], tasks: [] });
});

it.each(["docs/notes.md", "docs/mock-up.js", "src/lock.test.js", "package.json", "_bmad/tool.py"])(
  "does not take %s for a story's code",
  async (path) => {
    expect(await committed({ [path]: "{}\n" }).held()).toEqual([]);
  },
);

it.each(["db/001.sql", "bmad-app/lock.ts"])("takes %s for a story's code", async (path) => {
  expect(await committed({ [path]: "\n" }).held()).toHaveLength(1);
});

it("forgets a commit whose new files are gone, though those that it edited are there", async () => {
  const box = committed({ ...CODE, "src/app.js": "// Edited.\n" }, { "src/app.js": "" });
  expect(await box.held()).toHaveLength(1);
  box.git("revert", "--no-commit", "HEAD");
  box.commit("Back out the lock");
  expect(await box.held()).toEqual([]);
});

it("counts a commit that only edits code if it says that it builds the story, until it is reverted", async () => {
  const [edit, start] = [{ "src/app.js": "// Edited.\n" }, { "src/app.js": "" }];
  expect(await committed(edit, start, "Story 1.1").held()).toEqual([]);
  const box = committed(edit, start);
  expect(await box.held()).toHaveLength(1);
  box.git("revert", "--no-edit", "HEAD");
  expect(await box.held()).toEqual([]);
});

it("takes nothing from the first commit of a shallow clone", async () => {
  const box = committed({ "docs/notes.md": "Notes.\n" }, CODE);
  box.git("clone", "--quiet", "--depth=1", `file://${box.root}`, "../clone");
  expect((await plan(nodeHost({ ...box.host, cwd: join(box.base, "clone") }), {})).leftOut).toEqual([]);
});

it.each([
  ["Implement story 1.1", 0],
  ["Story 1.1: Unlock a bicycle", 1],
])("needs the title of a BMAD 7 ticket, since every initiative has a 1.1: %s", async (subject, count) => {
  const tree = "_bmad-output/initiative-rides";
  const box = sandbox({
    [`${tree}/tickets.toml`]: '[[epic]]\nid = 1\nslug = "epic-rides"\ntitle = "Rides"\n',
    [`${tree}/epic-rides/epic-rides.md`]: "---\ntype: epic\n---\n\n# Rides\n",
    [`${tree}/epic-rides/tickets.toml`]:
      '[[entry]]\nid = 1\ntype = "story"\ntitle = "Unlock a bicycle"\nverify = "It opens."\n',
  });
  box.commit("Plan");
  box.write(CODE);
  box.commit(subject);
  expect((await plan(nodeHost(box.host), {})).leftOut).toHaveLength(count);
});

it("forgets a commit about an earlier story with the same number", async () => {
  const box = committed(CODE);
  box.write({ "docs/epics.md": epics("Pay for a ride") });
  expect(await box.held()).toEqual([]);
});

it.each([
  ["Story 1.1", "ready-for-dev", 0],
  ["Story 1.1", "Draft", 0],
  ["Implement story 1.1", "ready-for-dev", 1],
])("takes %j, with the story's file as %s, for its draft unless it says otherwise", async (subject, status, count) => {
  const file = `# Story 1.1: Unlock a bicycle\n\nStatus: ${status}\n\n## Acceptance Criteria\n\n1. It works.\n`;
  const box = committed({ ...CODE, "docs/stories/1-1-unlock-a-bicycle.md": file }, {}, subject);
  expect(await box.held()).toHaveLength(count);
});

it("finds the commits of a project below the top of its repository, and not its neighbour's", async () => {
  const box = sandbox({ "a/docs/epics.md": epics("Unlock"), "b/docs/epics.md": epics("Unlock") });
  box.write({ "a/swarm.yaml": "", "b/swarm.yaml": "" });
  box.commit("Plan");
  box.write({ "a/src/lock.js": "export {};\n" });
  box.commit("Implement story 1.1");
  const held = async (folder) => (await plan(nodeHost({ ...box.host, cwd: join(box.root, folder) }), {})).leftOut;
  expect([(await held("a")).length, (await held("b")).length]).toEqual([1, 0]);
});

it("pays for no story that a person has committed, unless it is named", async () => {
  const box = project({ stories: { 1.1: [], 1.2: [] } });
  box.write(CODE);
  box.commit("Implement story 1.1");
  const result = await box.run({ merge: true });
  expect(statuses(result)).toEqual({ 1.2: "done" });
  expect(result.leftOut).toMatchObject([{ id: "1.1", cause: "stale-status" }]);
  expect(statuses(await box.run({ stories: ["1.1"] }))).toEqual({ 1.1: "done" });
});
