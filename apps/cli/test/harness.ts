import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));

/** A project folder and a home folder that last for one test, with the built CLI to run in them. */
export function sandbox(files = {}) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), "swarm-")));
  onTestFinished(() => rmSync(base, { recursive: true, force: true, maxRetries: 3 }));
  const root = join(base, "project");
  const home = join(base, "home");
  const bin = join(base, "bin");
  for (const folder of [root, home, bin]) mkdirSync(folder);

  // No credentials, and not the developer's PATH, on which a real coding agent may be.
  const gitSettings = Object.entries(process.env).filter(([name]) => /^GIT_(CONFIG|AUTHOR|COMMITTER)_/.test(name));
  const env = { ...Object.fromEntries(gitSettings), HOME: home, TMPDIR: base, PATH: toolsOnly(bin), NO_COLOR: "1" };
  // As on a user's machine, commands find what earlier ones have cached.
  env.BMAD_SWARM_CACHE = tmpdir();
  // These tests need nothing but Node and git. Those in e2e/ try the sandbox.
  env.BMAD_NO_SANDBOX = "1";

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

  function start(...args) {
    const child = spawn(process.execPath, [BIN, ...args], { cwd: root, env, stdio: ["ignore", "pipe", "pipe"] });
    onTestFinished(() => void child.kill());
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
    }
    const finished = new Promise((resolve) => {
      child.on("close", (exitCode) => {
        const json = args.includes("--json") && exitCode !== null ? JSON.parse(output.stdout) : undefined;
        resolve({ ...output, exitCode, json });
      });
    });
    return { child, output, finished };
  }

  write(files);
  return {
    base,
    root,
    home,
    bin,
    env,
    write,
    git,
    commit,
    start,
    /** For calling the sdk in this process: `nodeHost(box.host)`. */
    host: { cwd: root, home, env },
    read: (path) => readFileSync(join(root, path), "utf8"),
    cli: (...args) => start(...args).finished,
  };
}

const TOOLS = [
  "git",
  "sh",
  "env",
  "cat",
  "cp",
  "mv",
  "rm",
  "mkdir",
  "ls",
  "grep",
  "sed",
  "sleep",
  "touch",
  "ps",
  "dirname",
];
const toolPaths = execFileSync("sh", ["-c", `for tool in ${TOOLS.join(" ")}; do command -v $tool; done; true`], {
  encoding: "utf8",
});

function toolsOnly(folder) {
  execFileSync("ln", ["-s", process.execPath, ...toolPaths.trim().split("\n"), folder]);
  return folder;
}
