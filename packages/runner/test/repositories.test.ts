import { execSync } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { project } from "./project.js";

test("the user's hooks, line ends and sparse checkout neither stop a run nor add to its work", async () => {
  const build = ({ cwd, story }) => void execSync(`mkdir src; echo built > src/${story}`, { cwd });
  const { root, git, filesOn, run } = await project({ 1.1: [], 1.2: [] }, build);
  mkdirSync(join(root, ".git/hooks"), { recursive: true });
  writeFileSync(join(root, ".git/hooks/post-merge"), "#!/bin/sh\ntouch litter\n", { mode: 0o755 });
  git("sparse-checkout", "set", "docs");
  for (const key of ["core.autocrlf", "core.safecrlf"]) git("config", key, "true");
  const { branch } = await run();
  expect(filesOn(branch).filter((path) => !path.startsWith("docs/"))).toEqual(["1.1", "1.2", "src/1.1", "src/1.2"]);
});

test("files in a repository that the agent made inside its worktree are its work", async () => {
  const make = (name, more = "") => `(git init -q ${name}; cd ${name}; touch code; ${more})`;
  const saved = "git add .; git commit -qm Start";
  const script = [make("staged", saved), "git add .", make("committed", saved), make("empty")].join(";");
  const { filesOn, run } = await project({ 1.1: [] }, ({ cwd }) => void execSync(script, { cwd, stdio: "ignore" }));
  const files = filesOn((await run()).branch);
  expect(files).toEqual(expect.arrayContaining(["staged/code", "committed/code", "empty/code"]));
});

test("a report is delivered into a folder that git ignores, and an ignored file of the user's is not replaced", async () => {
  const { root, git, commit, filesOn, run } = await project({ 1.1: [] }, undefined, { team: ["developer", "qa"] });
  commit({ ".gitignore": "docs/\nproject.yaml\n", "project.yaml": "mine: true\n" });
  const { id, branch } = await run();
  expect(filesOn(branch)).toContain(`docs/swarm/reviews/test-report-${id}.md`);
  git("merge", branch);
  expect(readFileSync(join(root, "project.yaml"), "utf8")).toBe("mine: true\n");
});

describe("a file that was committed with other line ends than its attributes now ask for", () => {
  async function withBatchFile(agent) {
    const made = await project({ 1.1: [], 1.2: [] }, agent);
    made.commit({ "run me.bat": "echo one\r\necho two\r\n" });
    writeFileSync(join(made.root, ".gitattributes"), "*.bat text eol=crlf\n");
    made.git("add", ".gitattributes");
    made.git("commit", "--message=Attributes");
    return made;
  }
  // Git looks into a file only if its time has changed, or is too recent to tell.
  const touch = ({ cwd }) => utimesSync(join(cwd, "run me.bat"), 1, 1);

  test("is no part of a story's work", async () => {
    const { git, run } = await withBatchFile(touch);
    const { status, branch } = await run();
    expect([status, git("diff", "--name-only", "main", branch, "--", "*.bat")]).toEqual(["done", ""]);
  });

  test("does not pass for work that was not done", async () => {
    const { run } = await withBatchFile((call) => touch(call) ?? {});
    expect(await run()).toMatchObject({ status: "failed", reason: "2 tasks failed." });
  });

  test("is converted by a story that changes the attributes", async () => {
    const script = "echo '*.sh text' >> .gitattributes; git add --renormalize .";
    const { git, run } = await withBatchFile(({ cwd, story }) => {
      if (story === "1.1") execSync(script, { cwd });
    });
    expect(git("show", `${(await run()).branch}:run me.bat`)).toBe("echo one\necho two");
  });

  test("can be edited, beside another story", async () => {
    const edit = ({ cwd, story }) => {
      if (story === "1.2") appendFileSync(join(cwd, "run me.bat"), "echo 3\r\n");
    };
    const { git, run } = await withBatchFile(edit);
    const { status, branch } = await run();
    expect([status, git("show", `${branch}:run me.bat`)]).toEqual(["done", "echo one\necho two\necho 3"]);
  });
});

test("a sprint file that is a link is written through it", async () => {
  const { root, git, commit, run } = await project({ 1.1: [] });
  symlinkSync("../sprint.yaml", join(root, "docs/sprint-status.yaml"));
  commit({ "sprint.yaml": "development_status:\n  1-1-part: backlog\n" });
  expect(git("show", `${(await run()).branch}:sprint.yaml`)).toContain("1-1-part: done");
});
