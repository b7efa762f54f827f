import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../apps/cli/dist/bin.js", import.meta.url));

const ROOT = realpathSync(mkdtempSync(join(tmpdir(), "swarm-bench-")));
process.on("exit", () => rmSync(ROOT, { recursive: true, force: true }));

/** A scratch folder, and programs that run with a home inside it and none of the user's environment. */
export function sandbox({ confined = false } = {}) {
  const base = mkdtempSync(join(ROOT, "box-"));
  const home = join(base, "home");
  writeFiles(home, { ".gitconfig": "[user]\nname = Bench\nemail = bench@example.com\n" });
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: base, ...(!confined && { BMAD_NO_SANDBOX: "1" }) };
  const exec = (cwd, program, args, input) =>
    execFileSync(program, args, { cwd, env, input, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
  const node = (cwd, args, input) => exec(cwd, process.execPath, args, input);
  return {
    base,
    home,
    env,
    exec,
    node,
    cli: (cwd, ...args) => node(cwd, [CLI, ...args]),
    project(files = {}) {
      const root = mkdtempSync(join(base, "project-"));
      writeFiles(root, files);
      return root;
    },
    commit(root) {
      exec(root, "git", ["init", "--initial-branch=main"]);
      exec(root, "git", ["add", "--all"]);
      exec(root, "git", ["-c", "gc.autoDetach=false", "commit", "--message=Start"]);
    },
  };
}

/** What npm needs to reach this machine's registry. */
export function registryVariables() {
  const names = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "npm_config_registry", "HTTPS_PROXY", "NO_PROXY"];
  return Object.fromEntries(names.filter((name) => process.env[name]).map((name) => [name, process.env[name]]));
}

export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}
