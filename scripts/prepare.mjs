// Makes `npm install -g git+<url>` work: npm sees only the root package, and knows nothing of the workspace.
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { name, bin, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

function build() {
  // These settings of the outer install would send the inner one to the global folder.
  const outer = /^npm_config_(global|prefix|location|package|call)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !outer.test(key)));
  execFileSync("npx", ["--yes", packageManager, "run", "build"], { env: { ...env, CI: "true" }, stdio: "inherit" });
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
}

// pnpm runs this script too, and needs none of it.
if (process.env.npm_config_user_agent?.startsWith("npm/")) {
  if (existsSync(bin[name])) detachFromClone();
  else build();
}
