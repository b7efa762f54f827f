import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { nodeHost } from "../src/index.js";

/** A project folder and a home folder that last for one test, and a host in them. */
export function project(files = {}) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "sdk-")));
  onTestFinished(() => rmSync(base, { recursive: true, force: true, maxRetries: 3 }));
  const [root, home] = [join(base, "project"), join(base, "home")];
  for (const folder of [root, home]) mkdirSync(folder);
  const kept = Object.entries(process.env).filter(([name]) => /^(PATH$|GIT_(CONFIG|AUTHOR|COMMITTER)_)/.test(name));
  const env = { ...Object.fromEntries(kept), HOME: home, BMAD_NO_SANDBOX: "1" };

  function write(more) {
    for (const [path, content] of Object.entries(more)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    }
  }

  function git(...args) {
    return execFileSync("git", args, { cwd: root, env, encoding: "utf8", stdio: "pipe" }).trimEnd();
  }

  /** Commits everything, making the repository if there is none. */
  function commit(message = "Change") {
    git("init", "--quiet", "--initial-branch=main");
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", message);
  }

  write(files);
  const read = (path) => readFileSync(join(root, path), "utf8");
  return { root, home, host: nodeHost({ cwd: root, home, env }), write, read, git, commit };
}
