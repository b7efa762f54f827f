import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { afterAll } from "vitest";

export const CHECKOUT = resolve(import.meta.dirname, "../..");

/** What the scripts that started these tests have set for their own children. Registry settings stay. */
const OF_THE_SCRIPT =
  /^(NODE_PATH|INIT_CWD|npm_(?!config_).*|npm_config_(user_agent|call|package|yes|(local_|global_)?prefix))$/i;

/** A user's environment: nothing in it leads into the checkout. */
const userEnv: NodeJS.ProcessEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_THE_SCRIPT.test(name))),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !resolve(folder).startsWith(CHECKOUT))
    .join(delimiter),
  NO_COLOR: "1",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
};

/** Resolves to what the program printed, and rejects with all of its output if it fails. */
export function run(cwd: string, [program, ...args]: string[], env = userEnv) {
  return new Promise<string>((succeed, fail) => {
    execFile(program as string, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout) =>
      error ? fail(new Error(`${error.message}\n${stdout}`)) : succeed(stdout),
    );
  });
}

/** The command for one of the checkout's tools, on the Node that runs these tests. */
export function tool(name: string, workspace = "."): (cwd: string, ...args: string[]) => Promise<string> {
  const env = { ...userEnv, PATH: `${dirname(process.execPath)}${delimiter}${userEnv.PATH}` };
  return (cwd, ...args) => run(cwd, [join(CHECKOUT, workspace, "node_modules/.bin", name), ...args], env);
}

/** A folder outside the checkout, removed after the file's last test. Call it at the top of a file. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "bmad-packaging-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** An object is written as JSON. */
export function writeFiles(folder: string, files: Record<string, string | object>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === "string" ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

export async function commitAll(folder: string) {
  await run(folder, ["git", "init", "--quiet", "--initial-branch=main"]);
  await run(folder, ["git", "add", "--all"]);
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  await run(folder, ["git", ...identity, "commit", "--quiet", "--message", "Start"]);
}

/** Installs the oldest Node that `engines` admits, and resolves to its binary. */
export async function installOldestNode(folder: string) {
  writeFiles(folder, { "package.json": { allowScripts: { node: true } } });
  await run(folder, ["npm", "install", "--prefer-offline", "node@20.19.0"]);
  return join(folder, "node_modules/node/bin/node");
}
