import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runCli } from "../support/cli.js";
import { hostedProject } from "./project.js";

function plainRemote() {
  const url = mkdtempSync(join(tmpdir(), "remote-"));
  onTestFinished(() => rmSync(url, { recursive: true, force: true }));
  execFileSync("git", ["init", "--quiet", "--bare", "--initial-branch=main", url]);
  return { url, reviewerUrl: url, env: {} };
}

test("two people's branches conflict only in the sprint file, which `resolve` and `--pr` both settle", async () => {
  const remote = plainRemote();
  const box = await hostedProject(remote, { methodology: {} });
  const other = join(box.root, "other");
  box.git("clone", "--quiet", remote.url, other);
  await runCli({ ...box, project: other }, "run", "--story", "1.1", "--merge");
  const { branch, status } = (await box.cli("run", "--story", "1.2", "--json")).json;
  expect([status, ...box.git("log", "--format=%s", `main..${branch}`).split("\n")]).toEqual([
    "done",
    "Record the checks and decisions of the delivery",
    "Test the whole",
    expect.stringMatching(/^Story 1\.2: Pay/),
  ]);
  box.git("-C", other, "push", "--quiet");
  await box.pull();

  expect(() => box.git("merge", "--squash", branch)).toThrow();
  expect((await box.cli("resolve", "--json")).json).toMatchObject({
    resolved: ["artifacts/implementation/sprint-status.yaml"],
    remaining: [],
  });
  box.commit("Squash");
  const { json } = await box.cli("status", "--json");
  expect([json.waiting, json.sprint, json.diagnostics]).toEqual([undefined, { total: 2, done: 2 }, []]);

  box.git("reset", "--quiet", "--hard", "HEAD~");
  const { exitCode, stdout } = await box.cli("resume", "--pr");
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/## Look at first[^]*Pushed swarm\/\S+ to origin/)]);
  expect(box.git("-C", remote.url, "show", `${branch}:artifacts/implementation/sprint-status.yaml`)).toMatch(
    /1-1.*: done\n.*1-2.*: done/,
  );
  expect(box.git("-C", remote.url, "merge-base", "main", branch)).toBe(box.git("rev-parse", "main"));
});

test("a stranger's branch of the same name is left alone, and no tag is pushed", async () => {
  const remote = plainRemote();
  const box = await hostedProject(remote);
  const { branch } = (await box.cli("run", "--story", "1.1", "--json")).json;
  const theirs = box.git("commit-tree", "main^{tree}", "-p", "main", "-m", "Theirs");
  box.git("push", "--quiet", "origin", `${theirs}:refs/heads/${branch}`);
  box.git("tag", "--annotate", "--message", "Private", "private");
  box.git("config", "push.followTags", "true");
  const { pullRequest } = (await box.cli("resume", "--pr", "--json")).json;
  expect(box.git("-C", remote.url, "for-each-ref", "--format=%(refname:short) %(subject)").split("\n")).toEqual([
    "main Plan",
    `${branch} Theirs`,
    `${pullRequest.branch} Story 1.1: List the goods`,
  ]);
});

test("a hook that would refuse the subjects stops a run before it spends, and signing hides the key's agent", async () => {
  const git = { commit_msg_hook: true };
  const box = await hostedProject(plainRemote(), { git });
  writeFileSync(join(box.project, ".git/hooks/commit-msg"), '#!/bin/sh\ngrep -q "^feat: " "$1"\n', { mode: 0o755 });
  expect([(await box.cli("run", "--json")).json.error.code, box.calls()]).toEqual(["message-refused", []]);

  box.write({
    "swarm.yaml": JSON.stringify({ ...JSON.parse(box.read("swarm.yaml")), git: { ...git, message: "feat: {title}" } }),
  });
  box.commit("feat: Set the pattern");
  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", join(box.home, "key")]);
  const signing = { "commit.gpgsign": "true", "gpg.format": "ssh", "user.signingkey": join(box.home, "key") };
  for (const setting of Object.entries(signing)) box.git("config", ...setting);
  box.env.SSH_AUTH_SOCK = join(box.home, "agent");
  const { branch } = (await box.cli("run", "--story", "1.1", "--json")).json;
  expect(box.git("cat-file", "commit", branch)).toMatch(/SSH SIGNATURE[^]*\nfeat: List the goods\n/);
  expect(box.calls().map(({ env }) => env.SSH_AUTH_SOCK)).toEqual([undefined, undefined]);
});

test("the user's unpushed commits go along only if they say so, even one that they have since dropped", async () => {
  const remote = plainRemote();
  const box = await hostedProject(remote);
  box.write({ "private.txt": "Mine.\n" });
  box.commit("Not for others yet");
  const refusal = { code: "unpushed-commits", message: expect.stringMatching(/\n {2}\w{7} Not for others yet$/) };
  expect([(await box.cli("run", "--pr", "--json")).json.error, box.calls()]).toMatchObject([refusal, []]);

  const { branch } = (await box.cli("run", "--story", "1.1", "--json")).json;
  box.git("reset", "--quiet", "--hard", "HEAD~");
  expect((await box.cli("resume", "--pr", "--json")).json.error).toMatchObject(refusal);
  expect(box.git("-C", remote.url, "log", "--all", "--format=%s")).toBe("Plan");
  await box.cli("resume", "--pr", "--include-unpushed");
  expect(box.git("-C", remote.url, "show", `${branch}:private.txt`)).toBe("Mine.");
  expect((await box.cli("resume", "--pr")).exitCode).toBe(0);
});
