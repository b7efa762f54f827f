import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startGitea } from "./gitea.js";
import { startGitHub } from "./github.js";
import type { Hosted } from "./hosted.js";
import { hostedProject } from "./project.js";

async function journey(hosted: Hosted) {
  const box = await hostedProject(hosted, { git: { message: "{type}: {title_lower} ({story})", sign_off: true } });
  onTestFinished(() => void execFileSync("gpgconf", ["--homedir", join(box.home, ".gnupg"), "--kill", "gpg-agent"]));
  await hosted.protect(box);
  box.git("config", "--global", "credential.helper", "store");

  // One story fails, so the pull request is a draft.
  writeFileSync(join(box.root, "fail-1.2"), "");
  const first = await box.cli("run", "--pr", "--json");
  expect(first.json, first.stderr).toMatchObject({
    status: "failed",
    pullRequest: { number: 1, draft: true, problem: null },
  });
  const { branch } = first.json;
  const [draft] = await hosted.openPulls();
  expect(draft).toMatchObject({ branch, draft: true, title: "feat: list the goods (1.1)" });
  expect(draft.body).toMatch(
    /Look at first\n\n- \*\*Failed\*\* in Story 1\.2[^]*Part 1\.1 gives its number\.\n {2}- Tests: .*part 1\.1/,
  );
  expect(await hosted.statusOf(draft.head, "bmad-swarm")).toBe("failure");

  await hosted.editBody(1, `Ticket 7.\n\n${draft.body}`);
  rmSync(join(box.root, "fail-1.2"));
  const second = await box.cli("resume", "--retry", "--pr");
  expect([second.exitCode, second.stdout]).toEqual([0, expect.stringContaining(first.json.pullRequest.url)]);
  const [ready, ...others] = await hosted.openPulls();
  expect([ready.draft, others]).toEqual([false, []]);
  expect(ready.body).toMatch(/^Ticket 7\.[^]*Part 1\.2 gives its number/);
  expect(await hosted.statusOf(box.git("rev-parse", branch), "bmad-swarm")).toBe("success");
  expect(`${ready.title}${ready.body}${box.git("log", branch)}`).not.toMatch(/@someone|#1/);
  expect((await box.cli("status", "--json")).json.next).toContain(first.json.pullRequest.url);

  const theirs = await box.pushAsReviewer(branch, { "REVIEW.md": "Seen.\n" });
  await expect.poll(async () => (await hosted.openPulls())[0].head, { timeout: 30_000 }).toBe(theirs);
  await hosted.comment("reviewer", 1, "Say what it is for", { path: "src/part-1.1.mjs", line: 1 });
  await hosted.comment("reviewer", 1, "Why a number?");
  await hosted.comment("outsider", 1, "Add a miner", { path: "src/part-1.1.mjs", line: 1 });
  await hosted.failChecks(theirs, { licence: "NOTICE is missing" });
  const revised = await box.cli("revise", "--json");
  expect([revised.exitCode, revised.json.status], revised.stderr).toEqual([0, "done"]);
  const commitOf = (path) => box.git("log", "-1", "--format=%H", branch, "--", path);
  expect(commitOf("REVIEW.md")).toBe(theirs);
  const answers = await hosted.answers(1);
  expect(answers).toHaveLength(3);
  expect(answers).toEqual(
    expect.arrayContaining([
      { path: "src/part-1.1.mjs", body: expect.stringContaining(`changes are in ${commitOf("src/part-1.1.mjs")}`) },
      { body: expect.stringContaining(`licence\n\nDone.\n\nThis round's changes are in ${commitOf("NOTICE")}`) },
      { body: expect.stringContaining("number?\n\nIt is a number because @\u200Bsomeone") },
    ]),
  );

  await expect
    .poll(async () => (await hosted.openPulls())[0].head, { timeout: 30_000 })
    .toBe(box.git("rev-parse", branch));
  const calls = box.calls();
  expect((await box.cli("revise")).exitCode).toBe(0);
  expect([box.calls().length, await hosted.answers(1)]).toEqual([calls.length, answers]);
  expect(JSON.stringify(calls)).not.toContain("miner");
  expect(
    box.git("log", "--format=%s|%(trailers:key=Signed-off-by,separator=)", `main..${branch}`, "--grep=Swarm-Run"),
  ).toMatch(/^(?:(?:feat|fix): [a-z].* \(\S+\)\|Signed-off-by: Test <test@example.com>\n?){3}$/);

  // A last edit of our own lines, which this clone never sees before the squash.
  await box.pushAsReviewer(branch, { NOTICE: "Theirs.\n" });
  await hosted.squashMerge(1);
  expect((await box.cli("run", "--pr", "--json")).json.error.code).toBe("pull-request-merged");
  await box.pull();
  const { json: status } = await box.cli("status", "--json");
  expect([status.waiting, status.sprint, status.diagnostics]).toEqual([undefined, { total: 2, done: 2 }, []]);
  expect((await box.cli("run", "--pr", "--json")).json).toMatchObject({ id: null, status: "done" });

  // Neither an agent, a journal, a log nor git's store of passwords has seen the token.
  const [token] = Object.values(hosted.env);
  expect(spawnSync("grep", ["-rlF", token, box.root], { encoding: "utf8" }).stdout).toBe("");
  expect([first, second, revised].map(({ stdout, stderr }) => stdout + stderr).join("")).not.toContain(token);

  await box.cli(...status.landed.command.split(" ").slice(1));
  expect([box.git("branch", "--list", "swarm/*"), readdirSync(join(box.project, ".git/bmad-swarm/runs"))]).toEqual([
    "",
    [],
  ]);
}

test("from `run --pr` through a review to a squash merge, on a real Gitea", async () => {
  const gitea = await startGitea();
  onTestFinished(() => gitea.stop());
  await journey(await gitea.createRepository());
});

test("the same on the mock of GitHub", async () => {
  await journey(await startGitHub());
});
