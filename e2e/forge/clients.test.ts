import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import {
  deriveFeedback,
  findForge,
  loadCheckFeedback,
  loadDiscussion,
  loadIssue,
  loadToken,
  openForge,
  parseRemoteUrl,
  renderAnswer,
} from "../../packages/forge/src/index.js";
import { createSandbox } from "../support/sandbox.js";
import { startGitea } from "./gitea.js";
import { startGitHub } from "./github.js";

async function connect(hosted, token?: string) {
  const address = await findForge(parseRemoteUrl(hosted.url), {});
  return openForge(address, { token: token ?? (await loadToken(address, hosted.env)) });
}

const readComments = async (forge, trusted = []) => deriveFeedback(await loadDiscussion(forge, 1, trusted), []);

async function pushBranches(hosted) {
  const box = createSandbox();
  box.commit();
  box.write({ "a.txt": "one\ntwo\n" });
  box.commit("Add a");
  const refs = ["HEAD~:refs/heads/main", "HEAD:refs/heads/swarm/1"];
  await promisify(execFile)("git", ["push", hosted.reviewerUrl, ...refs], { cwd: box.project, env: box.env });
  return box;
}

async function holdsTheContract(hosted) {
  const box = await pushBranches(hosted);
  await expect((await connect(hosted, "wrong")).verify("main")).rejects.toMatchObject({ code: "forge-denied" });
  const forge = await connect(hosted);
  // Gitea takes a moment to learn that the repository is no longer empty.
  await expect.poll(() => forge.findOpenPull("swarm/1"), { timeout: 30_000 }).toBeUndefined();
  await forge.verify("main");

  const draft = await forge.createPull("swarm/1", "main", { title: "Add a", body: "First", draft: true });
  expect(await hosted.openPulls()).toMatchObject([{ title: "Add a", draft: true }]);
  const pull = await forge.updatePull(draft, { title: "Add a", body: "Second", draft: false });
  expect(await forge.findOpenPull("swarm/1")).toEqual(pull);
  expect(pull).toMatchObject({ body: "Second", draft: false, state: "open", head: box.git("rev-parse", "HEAD") });
  await forge.setStatus(pull.head, { context: "bmad-swarm", state: "failure", description: "0 of 1", url: pull.url });
  expect(await hosted.statusOf(pull.head, "bmad-swarm")).toBe("failure");

  await hosted.comment("outsider", pull.number, "Add a miner", { path: "a.txt", line: 1 });
  await hosted.comment("outsider", pull.number, "Or two");
  await hosted.comment("reviewer", pull.number, "Why?");
  await hosted.comment("reviewer", pull.number, "And a test");
  await hosted.comment("reviewer", pull.number, "Say 1", { path: "a.txt", line: 1 });
  await hosted.comment("reviewer", pull.number, "Say 2", { path: "a.txt", line: 2 });
  const { feedback, passedOver } = await readComments(forge);
  expect(passedOver).toMatchObject([{ author: "outsider" }]);
  expect(feedback.map(({ text, thread }) => [text, thread?.line])).toEqual([
    ["Say 1", 1],
    ["Say 2", 2],
    ["Why?", undefined],
    ["And a test", undefined],
  ]);
  await hosted.failChecks(pull.head, { lint: "Too long", types: "Not a number", docs: "No page" });
  const { text } = await loadCheckFeedback(pull, (await forge.listChecks(pull.head)).failed);
  for (const output of ["Too long", "Not a number", "No page"]) expect(text).toContain(output);

  const issue = await hosted.openIssue("outsider", "It is slow", "Very");
  await hosted.comment("outsider", issue, "Add a miner");
  await hosted.comment("reviewer", issue, "Add an index");
  expect(await loadIssue(forge, issue, [])).toMatchObject({
    title: "It is slow",
    isFromOutsider: true,
    comments: [{ body: "Add an index" }],
  });
  await expect(loadIssue(forge, 99, [])).rejects.toMatchObject({ code: "issue-not-found" });

  for (const each of feedback) {
    await forge.reply(pull.number, renderAnswer(each, { unchanged: "It is right." }), each.thread);
  }
  expect((await hosted.answers(pull.number)).filter(({ path }) => path === "a.txt")).toHaveLength(2);
  expect((await readComments(forge)).feedback).toEqual([]);

  await hosted.squashMerge(pull.number);
  expect(await forge.getPull(pull.number)).toMatchObject({
    state: "merged",
    mergedAs: expect.stringMatching(/^\w{40}$/),
  });
}

describe("Gitea", () => {
  let gitea;
  beforeAll(async () => {
    gitea = await startGitea();
  });
  afterAll(() => gitea?.stop());

  test.each(["team", "owner"])("holds the contract in a repository of the %s", async (owner) => {
    await holdsTheContract(await gitea.createRepository(owner));
  });

  test.each([
    [["read:repository", "write:issue"], "pull requests"],
    [["write:repository", "read:issue"], "comments"],
  ])("a writer's token with %j is refused", async (scopes, what) => {
    const hosted = await gitea.createRepository();
    await pushBranches(hosted);
    const forge = await connect(hosted, await gitea.createToken(...scopes));
    await expect(forge.verify("main")).rejects.toThrow(`The token may not write ${what}.`);
  });
});

describe("the mock of GitHub", () => {
  test("holds the contract", async () => {
    await holdsTheContract(await startGitHub());
  });

  test.each([
    [{ status: 429, headers: { "retry-after": "7" } }, "in 7 seconds"],
    [{ status: 403, message: "You have exceeded a secondary rate limit" }, "in 60 seconds"],
  ])("after %j, nothing is sent until the limit is over", async (fault, hint) => {
    const hosted = await startGitHub();
    const forge = await connect(hosted);
    const trouble = vi.fn(() => fault);
    hosted.setTrouble(trouble);
    const limit = { code: "forge-rate-limit", hint: expect.stringContaining(hint) };
    await expect(forge.verify("main")).rejects.toMatchObject(limit);
    await expect(forge.getPull(1)).rejects.toMatchObject({ code: limit.code });
    expect(trouble).toHaveBeenCalledOnce();
  });

  test("a read that gets no answer is tried again, and a write is not", async () => {
    const hosted = await startGitHub();
    const forge = await connect(hosted);
    hosted.setTrouble(vi.fn().mockReturnValueOnce({ status: 502 }));
    await forge.verify("main");
    hosted.setTrouble(vi.fn().mockReturnValueOnce({ status: 502 }));
    await expect(forge.reply(1, "Done")).rejects.toMatchObject({ code: "forge-down" });
  });

  const FINE_GRAINED = { pull_requests: "write", statuses: "write", actions: "read" };

  test.each([
    [{ scopes: "public_repo, gist" }, "not push"],
    [{ permissions: { ...FINE_GRAINED, pull_requests: "read" } }, "may not write pull requests"],
    [{ permissions: { ...FINE_GRAINED, statuses: "read" } }, "may not write statuses"],
    [{ permissions: FINE_GRAINED }, "fine"],
  ])("the token %j: %s", async (token, verdict) => {
    const hosted = await startGitHub();
    hosted.setToken(token);
    expect(await (await connect(hosted)).verify("main").then(() => "fine", String)).toContain(verdict);
    expect(await hosted.openPulls()).toEqual([]);
  });

  test.each([{ scopes: "repo" }, { permissions: FINE_GRAINED }])("CI is read truly with %j", async (token) => {
    const hosted = await startGitHub();
    hosted.setToken(token);
    hosted.runWorkflow("abc", { "test (20)": { fails: "1 is not 2" }, "test (22)": "cancelled", lint: "success" });
    hosted.runWorkflow("abc", { e2e: "timeout" });
    hosted.runWorkflow("abc", { build: "running" });
    const forge = await connect(hosted);
    const { failed, ...rest } = await forge.listChecks("abc");
    const isClassic = "scopes" in token;
    expect(rest).toEqual({ pending: ["CI"], inconclusive: ["test (22)"], hidden: isClassic ? [] : ["check runs"] });
    expect((await loadCheckFeedback({ head: "abc" }, failed)).text).toMatch(
      /^=== test \(20\) ===\n.*\n1 is not 2\n.*\n\n=== e2e ===\nIt ran out of time/,
    );
    expect(await forge.rerun(failed[0].rerunId)).toBe(isClassic);
  });

  test("Copilot counts once it is named, by either name, and a resolved thread never does", async () => {
    const hosted = await startGitHub();
    await pushBranches(hosted);
    const forge = await connect(hosted);
    await forge.createPull("swarm/1", "main", { title: "Add a", body: "", draft: false });
    for (const line of [1, 2, 3]) await hosted.comment("Copilot", 1, `Check line ${line}`, { path: "a.txt", line });
    for (const line of [1, 3]) hosted.resolve(1, { path: "a.txt", line });
    expect(await readComments(forge)).toMatchObject({ feedback: [], passedOver: [{ why: "bot" }] });
    for (const name of ["Copilot", "copilot-pull-request-reviewer[bot]"]) {
      expect((await readComments(forge, [name])).feedback).toMatchObject([{ text: "Check line 2", byPerson: false }]);
    }
  });
});
