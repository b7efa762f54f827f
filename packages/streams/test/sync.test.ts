import { readFileSync } from "node:fs";
import { join } from "node:path";
import { evidenceFile } from "@bmad/artifact-store";
import { expect, it } from "vitest";
import { archiveStream, syncStream } from "../src/index.js";
import { commit, git, shop, write } from "./fixture.js";

const EPICS = "## Epic 1: Cart\n\n### Story 1.1: Add\n\nAdds.\n\n### Story 1.2: Remove\n\nRemoves.\n";

async function withStories() {
  const project = await shop();
  const stream = await project.create("cart");
  write(stream.folder, { "epics.md": EPICS });
  const { path, text } = evidenceFile(stream.evidenceFolder, {
    version: 1,
    story: "1.1",
    run: "r1",
    completedAt: "2030-01-02T00:00:00.000Z",
    fingerprints: {},
    tests: { command: "true", passed: true },
    review: { verdict: "approve", findings: [] },
    notes: "",
  });
  const statuses = async (of = stream) =>
    (await syncStream(project.workspace, of)).plan.stories.map(({ status }) => status);
  return { ...project, stream, evidence: { [path]: text }, statuses };
}

it("follows the stream's branch, and neither its files nor another branch", async () => {
  const { stream, evidence, statuses } = await withStories();
  write(stream.worktree, evidence);
  expect(await statuses()).toEqual(["backlog", "backlog"]);
  git(stream.worktree, "switch", "--create", "run");
  commit(stream.worktree, {});
  expect(await statuses()).toEqual(["backlog", "backlog"]);
  git(stream.worktree, "switch", "stream/cart");
  git(stream.worktree, "merge", "run");
  expect(await statuses()).toEqual(["done", "backlog"]);
  git(stream.worktree, "reset", "--hard", "main");
  expect(await statuses()).toEqual(["backlog", "backlog"]);
});

it("leaves a story that the user reopened", async () => {
  const { stream, evidence, statuses, workspace } = await withStories();
  commit(stream.worktree, evidence);
  const { sprintStatus } = (await syncStream(workspace, stream)).layout;
  const sprint = readFileSync(join(stream.folder, sprintStatus), "utf8");
  write(stream.folder, { [sprintStatus]: sprint.replace(/(1-1\S*): done/, "$1: in-progress") });
  expect(await statuses()).toEqual(["in-progress", "backlog"]);
});

it("archives the stories as done, and does not give their evidence to a later stream of the same name", async () => {
  const { stream, evidence, statuses, workspace, create } = await withStories();
  commit(stream.worktree, evidence);
  const archived = await archiveStream(workspace, "cart", { outcome: "merged", unmerged: "merge" });
  expect(await statuses(archived.stream)).toEqual(["done", "backlog"]);
  const again = await create("cart");
  write(again.folder, { "epics.md": EPICS });
  expect(await statuses(again)).toEqual(["backlog", "backlog"]);
});
