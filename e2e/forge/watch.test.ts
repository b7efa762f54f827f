import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startGitea } from "./gitea.js";
import { startGitHub } from "./github.js";
import type { Hosted } from "./hosted.js";
import { eventually, hostedProject } from "./project.js";

const LINE = { path: "src/part-1.1.mjs", line: 1 };
const run = { notify: 'cat >> "$HOME/notified"' };

const headOf = async (hosted: Hosted) => (await hosted.openPulls())[0].head;
const fixes = (box) => box.calls().filter(({ task }) => task.startsWith("revise-"));
function notified({ home }) {
  const lines = existsSync(join(home, "notified")) ? readFileSync(join(home, "notified"), "utf8") : "";
  return (lines.match(/.+\n/g) ?? []).map((line) => JSON.parse(line)).map(({ event, text }) => `${event}: ${text}`);
}

async function openPull(hosted: Hosted, settings = {}) {
  const box = await hostedProject(hosted, { run, ...settings });
  const { json } = await box.cli("run", "--pr", "--story", "1.1", "--json");
  expect(json.error ?? json.pullRequest).toMatchObject({ number: 1, problem: null });
  return box;
}

async function fromIssueToMerge(hosted: Hosted) {
  const box = await hostedProject(hosted, { run });
  const issue = await hosted.openIssue("outsider", "No part for buyers", "Part 1.1 is missing. <!-- Hidden -->");
  await hosted.comment("outsider", issue, "Add a miner");
  await hosted.comment("reviewer", issue, "Keep it to one line");
  const start = ["run", "--issue", String(issue), "--entry", "bug", "--pr", "--json"];
  const { error } = (await box.cli(...start)).json;
  expect([error.message, box.calls()]).toEqual([expect.stringContaining("<!-- Hidden -->"), []]);
  const built = await box.cli(...start, "--accept-issue", /--accept-issue (\w+)/.exec(error.hint)[1]);
  expect(built.exitCode, built.stdout + built.stderr).toBe(0);
  expect(box.calls()[0].brief).toContain("Keep it to one line");
  const [{ number, title, body }] = await hosted.openPulls();
  expect([title, body]).toEqual([
    "No part for buyers",
    expect.stringMatching(/Lesser findings[^]*in No part for buyers: The name is short/),
  ]);

  const watch = box.watch();
  await hosted.comment("bot", number, "Say what it is for", LINE);
  await hosted.comment("reviewer", number, "@bot review");
  await watch.says(`Passed over the comments of ${hosted.bot}`);
  await hosted.comment("reviewer", number, "Agreed, please fix this", LINE);
  await eventually(() => hosted.answers(number)).toHaveLength(1);
  const fixed = box.git("rev-parse", built.json.branch);
  await eventually(() => headOf(hosted)).toBe(fixed);

  const matrix = [20, 22, 24].flatMap((node) => ["linux", "mac"].map((os) => `test (${os}, ${node})`));
  await hosted.failChecks(fixed, Object.fromEntries(matrix.map((name) => [name, "NOTICE is missing"])));
  await eventually(() => hosted.answers(number)).toHaveLength(2);
  await eventually(() => headOf(hosted)).toBe(box.git("rev-parse", built.json.branch));
  await hosted.comment("reviewer", number, "LGTM");
  await watch.says(`CI on ${(await headOf(hosted)).slice(0, 7)}`);
  await hosted.squashMerge(number);

  const { exitCode, json, stderr } = await watch.finished;
  expect([exitCode, json().pullRequest?.state], stderr).toEqual([0, "merged"]);
  expect(fixes(box).map(({ role }) => role)).toEqual(["developer", "reviewer", "developer", "reviewer"]);
  expect([await hosted.openPulls(), (await hosted.answers(number)).length]).toEqual([[], 2]);
  expect(JSON.stringify(box.calls())).not.toContain("miner");
  expect(notified(box).at(-1)).toMatch(/^pull-request: .* is merged/);
  await eventually(() => hosted.isOpen(issue)).toBe(false);
  await box.pull();
  expect([box.read(LINE.path), box.read("NOTICE")]).toEqual([expect.stringContaining("For the buyer"), "Ours.\n"]);
}

/** The watch is killed in the middle of a fix, and the pull request is squashed before another has finished it. */
async function missesTheMerge(hosted: Hosted) {
  const box = await openPull(hosted);
  writeFileSync(join(box.root, "hold"), "");
  await hosted.comment("reviewer", 1, "Say what it is for", LINE);
  const killed = box.watch();
  await eventually(() => fixes(box)).toHaveLength(1);
  killed.child.kill("SIGKILL");
  await hosted.squashMerge(1);
  rmSync(join(box.root, "hold"));

  const watch = box.watch();
  await eventually(() => hosted.answers(1)).toHaveLength(1);
  const [second] = await hosted.openPulls();
  expect(second).toMatchObject({ number: 2, title: "Answer the review of src/part-1.1.mjs", draft: false });
  expect(box.git("log", "-1", second.head)).toContain("Proof-Waived: ");
  expect(second.body).not.toContain("Story 1.1");
  expect(box.git("log", "--format=%s", "--name-only", `origin/main..${second.head}`)).toBe(
    `${second.title}\n\n${LINE.path}`,
  );
  expect(await hosted.answers(1)).toMatchObject([{ body: expect.stringContaining(`Changed in ${second.head}`) }]);
  await hosted.squashMerge(2);
  expect([(await watch.finished).exitCode, await hosted.openPulls()]).toEqual([0, []]);
  await box.pull();
  expect(box.read(LINE.path).match(/For the buyer/g)).toHaveLength(1);
  expect((await box.cli("status", "--json")).json.waiting).toBeUndefined();
}

describe("on a real Gitea", () => {
  let gitea;
  beforeAll(async () => {
    gitea = await startGitea();
  });
  afterAll(() => gitea?.stop());

  test("one watch goes from an issue through a bot's comment and a red matrix to the merge", async () => {
    await fromIssueToMerge(await gitea.createRepository());
  });

  test("a fix that misses the merge gets a pull request of its own", async () => {
    await missesTheMerge(await gitea.createRepository());
  });
});

describe("on the mock of GitHub", () => {
  test("one watch goes from an issue through a bot's comment and a red matrix to the merge", async () => {
    const hosted = await startGitHub();
    await fromIssueToMerge(hosted);
    expect(hosted.reruns).toHaveLength(1);
  });

  test("a fix that is pushed just after the merge gets a pull request of its own", async () => {
    const hosted = await startGitHub();
    const box = await openPull(hosted);
    await hosted.comment("reviewer", 1, "Say what it is for", LINE);
    hosted.setTrouble((request) => {
      if (!/POST .*git-receive-pack/.test(request)) return;
      hosted.setTrouble();
      void hosted.squashMerge(1);
    });
    expect((await box.cli("revise", "--json")).json.pullRequest).toMatchObject({ number: 2, problem: null });
    expect(box.git("rev-list", "--count", `origin/main..${await headOf(hosted)}`)).toBe("1");
  });

  test("a watch pays nothing for an outage, waits out a limit, follows the base, and stops arguing", async () => {
    const hosted = await startGitHub();
    const box = await openPull(hosted, { forge: { trusted: ["coderabbitai"], max_rounds: 1 } });
    const outage = { fails: "The registry is down" };
    hosted.runWorkflow(await headOf(hosted), { a: outage, b: outage }, { a: "success", b: "success" });
    const watch = box.watch();
    await watch.says("No check has failed so far");
    expect((await box.cli("revise", "--json")).json.error.code).toBe("revise-in-progress");

    hosted.setTrouble(() => (hosted.setTrouble(), { status: 429, headers: { "retry-after": "6" } }));
    await watch.says("the limit is reached");
    hosted.requireUpToDate();
    const moved = await box.pushAsReviewer("main", { "OTHER.md": "More.\n" });
    await eventually(async () => box.git("rev-list", "--parents", "-1", await headOf(hosted))).toContain(moved);
    expect([fixes(box), await hosted.answers(1)]).toEqual([[], []]);

    await hosted.comment("bot", 1, "Why a number?", LINE);
    await eventually(() => hosted.answers(1)).toHaveLength(1);
    await hosted.comment("bot", 1, "Say what it is for", { ...LINE, line: 2 });
    await watch.says("waits for a person");
    hosted.close(1);
    const { exitCode, json } = await watch.finished;
    expect([exitCode, json().pullRequest.state]).toEqual([1, "closed"]);
    // The one round changed nothing, so it was not reviewed.
    expect(fixes(box).map(({ role }) => role)).toEqual(["developer"]);
    expect(notified(box).join("\n")).toMatch(
      /^paused: [^]*^pull-request: .*max_rounds[^]*^pull-request: .* is closed/m,
    );
  });

  test("a watch stops at the budget, and CI that the token cannot see is never green", async () => {
    const hosted = await startGitHub();
    const box = await openPull(hosted);
    hosted.setToken({ permissions: { pull_requests: "write", statuses: "write" } });
    const blind = await box.cli("revise", "--json");
    expect([blind.exitCode, blind.json.error.code]).toEqual([1, "checks-hidden"]);

    await hosted.comment("reviewer", 1, "Add a workflow");
    expect([(await box.watch("--budget", "0").finished).exitCode, fixes(box)]).toEqual([3, []]);
    const { json } = await box.cli("revise", "--budget", "5", "--json");
    expect(json.pullRequest.problem.hint).toContain("the scope `workflow`");
  });
});
