import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "./project.js";

const BUG = { request: "Mend it", entry: "bug" };

test("a commit that the user has dropped is not merged back, and the remedy works", async () => {
  const { git, commit, calls, filesOn, run } = await project({ 1.1: [] });
  commit({ secret: "" });
  await run();
  git("reset", "--hard", "HEAD~");
  const { code, hint } = await run({ merge: true }).catch((error) => error);
  expect(code).toBe("history-rewritten");
  for (const [, command] of hint.matchAll(/`git ((?:rebase|checkout) .*?)`/g)) git(...command.split(" "));
  await run({ merge: true });
  expect([filesOn("main").filter((path) => !path.startsWith("docs/")), calls.length]).toEqual([["1.1"], 1]);
});

test("a story that the user took off the run's branch is no longer done", async () => {
  const { git, filesOn, run, resume } = await project({ 1.1: [] });
  const { branch } = await run();
  git("branch", "--force", branch, "main");
  await resume();
  expect(filesOn(branch)).toContain("1.1");
});

test("a request that is repeated with --merge is not built again, and joins a first commit made meanwhile", async () => {
  const { git, commit, calls, filesOn, run } = await project({});
  git("update-ref", "-d", "HEAD");
  git("rm", "-r", "--force", "docs");
  await run({ asked: BUG });
  commit({ mine: "" });
  await run({ asked: BUG, merge: true });
  expect([filesOn("main"), calls]).toEqual([["fix", "mine"], ["developer:fix"]]);
});

test("a cancelled run is gone on with after a commit that leaves the plan alone", async () => {
  const { commit, calls, run } = await project({ 1.1: [] });
  const abort = new AbortController();
  const onEvent = ({ type }) => {
    if (type === "step-passed") abort.abort();
  };
  const { id } = await run({ signal: abort.signal, onEvent });
  commit({ "README.md": "# Shop\n" });
  expect([await run(), calls.length]).toMatchObject([{ id, status: "done" }, 1]);
});

test("--merge leaves a branch that is being rebased, and moves one that is not checked out", async () => {
  const { git, commit, filesOn, run, resume } = await project({ 1.1: [] });
  commit({ mine: "" });
  await run();
  git("-c", "sequence.editor=echo break >", "rebase", "--interactive", "HEAD~");
  expect((await resume({ merge: true })).merge.merged).toBe(false);
  git("rebase", "--abort");
  git("switch", "--create", "other");
  await resume({ merge: true });
  expect(filesOn("main")).toContain("1.1");
});

test("unfinished work is not passed off as nothing to do", async () => {
  const { run } = await project({ 1.1: [], 1.2: [] }, ({ story }) =>
    story === "1.2" ? { outcome: "failed" } : undefined,
  );
  await run();
  await expect(run({ merge: true, asked: { stories: ["1.1"] } })).rejects.toMatchObject({ code: "run-unfinished" });
});

test.each([
  ["branch-in-the-way", ({ git }) => git("branch", "swarm")],
  ["uncommitted-program", ({ root }) => writeFileSync(join(root, "agent.sh"), "")],
  ["uncommitted-code", ({ root }) => writeFileSync(join(root, "go.mod"), "module shop\n")],
])("a run is refused before it starts: %s", async (code, prepare) => {
  const made = await project({ 1.1: [] }, undefined, { program: ["sh", "agent.sh"], test: undefined });
  prepare(made);
  await expect(made.run()).rejects.toMatchObject({ code });
});

test("no agent is paid for a fix that nobody described, or for a story's id given as a request", async () => {
  const { run } = await project({ 1.1: [] });
  await expect(run({ asked: { entry: "bug" } })).rejects.toMatchObject({ code: "request-missing" });
  await expect(run({ asked: { request: "1.1" } })).rejects.toMatchObject({ code: "request-is-story" });
  const narrowed = { request: "Add refunds", stories: ["1.1"] };
  await expect(run({ asked: narrowed })).rejects.toMatchObject({ code: "request-with-filter" });
});
