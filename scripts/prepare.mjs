// Makes `npm install -g git+<url>` work: npm sees only the root package, and knows nothing of the workspace.
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { name, bin, dependencies, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

function run(program, ...args) {
  // These settings of the outer install would send an inner one to the global folder.
  const outer = /^npm_config_(global|prefix|location|package|call)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !outer.test(key)));
  execFileSync(program, args, { env: { ...env, CI: "true" }, stdio: "inherit" });
}

function build() {
  // pnpm installs before a script by itself, but not when it was started from another pnpm's script.
  run("npx", "--yes", packageManager, "install", "--frozen-lockfile");
  // Both bundle the libraries from source, so those need no build.
  run("npx", "--yes", packageManager, "--filter", "@bmad/web", "--filter", "@bmad/swarm", "run", "build");
}

/** npm links the global package to its temporary clone, unpacks through that link, and then deletes the clone. */
function detachFromClone() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  if (isGlobal !== "true" || !basename(process.cwd()).startsWith("git-clone")) return;
  const installed = join(prefix, "lib", "node_modules", name);
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(installed) !== realpathSync(".")) return;
  unlinkSync(installed);
  mkdirSync(installed);
  // The link took the place of the dependencies that npm had already unpacked there.
  const specs = Object.entries(dependencies).map((entry) => entry.join("@"));
  run("npm", "install", "--no-save", "--prefix", installed, ...specs);
}

// pnpm runs this script too, and needs none of it.
if (process.env.npm_config_user_agent?.startsWith("npm/")) {
  if (existsSync(bin[name])) detachFromClone();
  else build();
}
