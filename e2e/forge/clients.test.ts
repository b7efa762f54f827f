import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  findForge,
  loadFeedback,
  openForge,
  parseRemoteUrl,
  renderAnswer,
  tokenFor,
} from "../../packages/forge/src/index.js";
import { createSandbox } from "../support/sandbox.js";
import { startGitea } from "./gitea.js";
import { startGitHub } from "./github.js";

async function connect(hosted, token?: string) {
  const address = await findForge(parseRemoteUrl(hosted.url), {});
  return openForge(address, { token: token ?? tokenFor(address, hosted.env) });
}

async function holdsTheContract(hosted) {
  const box = createSandbox();
  box.commit();
  box.write({ "a.txt": "one\ntwo\n" });
  box.commit("Add a");
  const refs = ["HEAD~:refs/heads/main", "HEAD:refs/heads/swarm/1"];
  await promisify(execFile)("git", ["push", hosted.reviewerUrl, ...refs], { cwd: box.project, env: box.env });
  await expect((await connect(hosted, "wrong")).verify()).rejects.toMatchObject({ code: "forge-denied" });
  const forge = await connect(hosted);
  await forge.verify();
  // Gitea takes a moment to learn that the repository is no longer empty.
  await expect.poll(() => forge.findOpenPull("swarm/1"), { timeout: 30_000 }).toBeUndefined();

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
  for (const name of ["lint", "types", "docs"]) await hosted.failCheck(pull.head, name, `${name} is unhappy`);
  const { feedback, passedOver } = await loadFeedback(forge, pull, []);
  expect(passedOver).toMatchObject([{ author: "outsider" }]);
  expect(feedback.slice(0, 4).map(({ text, thread }) => [text, thread?.line])).toEqual([
    ["Say 1", 1],
    ["Say 2", 2],
    ["Why?", undefined],
    ["And a test", undefined],
  ]);
  expect(
    feedback
      .slice(4)
      .map(({ text }) => text.split("\n")[0])
      .sort(),
  ).toEqual(["docs is unhappy", "lint is unhappy", "types is unhappy"]);

  for (const each of feedback) {
    await forge.reply(pull.number, renderAnswer(each, { unchanged: "It is right." }), each.thread);
  }
  expect((await hosted.answers(pull.number)).filter(({ path }) => path === "a.txt")).toHaveLength(2);
  expect((await loadFeedback(forge, pull, [])).feedback).toEqual([]);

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
});

describe("the mock of GitHub", () => {
  test("holds the contract", async () => {
    await holdsTheContract(await startGitHub());
  });

  test.each([
    [{ status: 502 }, "forge-down", "when it is back"],
    [{ status: 429, headers: { "retry-after": "7" } }, "forge-rate-limit", "in 7 seconds"],
    [
      { status: 403, message: "API rate limit exceeded", headers: { "x-ratelimit-reset": "60" } },
      "forge-rate-limit",
      "00:01:00",
    ],
  ])("%j is told as what it is", async (fault, code, hint) => {
    const hosted = await startGitHub();
    const forge = await connect(hosted);
    hosted.setTrouble(() => fault);
    await expect(forge.verify()).rejects.toMatchObject({ code, hint: expect.stringContaining(hint) });
  });
});
