import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "./project.js";

test("the user's hooks, signing, line ends and sparse checkout neither stop a run nor add to its work", async () => {
  const build = ({ cwd, story }) => void execSync(`mkdir src; echo built > src/${story}`, { cwd });
  const { root, git, filesOn, run } = await project({ 1.1: [], 1.2: [] }, build);
  mkdirSync(join(root, ".git/hooks"), { recursive: true });
  writeFileSync(join(root, ".git/hooks/post-merge"), "#!/bin/sh\ntouch litter\n", { mode: 0o755 });
  git("sparse-checkout", "set", "docs");
  for (const key of ["core.autocrlf", "core.safecrlf", "commit.gpgSign"]) git("config", key, "true");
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
