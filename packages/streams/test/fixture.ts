import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { openStudio } from "@bmad/artifact-store";
import { openGit } from "@bmad/git";
import { onTestFinished } from "vitest";
import { createStream, registerProject } from "../src/index.js";

export function write(root: string, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

export const git = (cwd: string, ...args: string[]) =>
  execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

export function commit(cwd: string, files: Record<string, string>) {
  write(cwd, files);
  git(cwd, "add", "--all");
  git(cwd, "commit", "--quiet", "--message", "Change");
}

export function collectGarbage(cwd: string) {
  git(cwd, "reflog", "expire", "--expire=now", "--all");
  git(cwd, "gc", "--quiet", "--prune=now");
}

export const prd = (...requirements: string[]) =>
  `# PRD\n\n## Functional Requirements\n\n${requirements.map((line) => `- ${line}\n`).join("")}`;

/** A registered repository called `shop`, with one commit on `main`. */
export async function shop(files: Record<string, string> = {}) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "streams ")));
  onTestFinished(() => rmSync(base, { recursive: true, force: true }));
  const root = join(base, "code", "shop");
  mkdirSync(root, { recursive: true });
  git(root, "init", "--quiet", "--initial-branch=main");
  commit(root, { "app.js": "one\ntwo\nthree\n", ".gitignore": ".env\nnode_modules/\n", ...files });
  let seconds = 0;
  const studio = openStudio({ home: base, now: () => new Date(Date.UTC(2030, 0, 1, 0, 0, seconds++)) });
  const repo = openGit(root, process.env);
  const workspace = { studio, git: repo, project: await registerProject(studio, repo) };
  return {
    base,
    root,
    studio,
    workspace,
    create: async (name: string, worktree?: boolean) => (await createStream(workspace, { name, worktree })).stream,
    branches: () => git(root, "branch", "--format=%(refname:short)").split("\n"),
  };
}
