import { createHash } from "node:crypto";
import * as fs from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { ifExists } from "@bmad/core";
import type { LaunchRequest } from "../process/launcher.js";
import type { Environment } from "../types.js";
import type { Limits } from "./blocks.js";
import { accessTo, type Mount } from "./mounts.js";
import { AGENT_NEEDS, CACHES, REGISTRIES, SYSTEM, SYSTEM_SECRETS, VARIABLES } from "./needs.js";
import type { SandboxOptions } from "./options.js";
import { hostsNamedIn, keepVariables, variablesNamedIn } from "./rules.js";
import { findToolchains } from "./toolchains.js";

/** What is the same for every process of a sandbox. */
export interface Base {
  mounts: Mount[];
  hosts: string[];
  variables: Environment;
}

export interface Confinement extends Limits {
  env: Environment;
}

/** The user's own may hold a token. Tests that make commits need a name. */
const GIT_CONFIG = "[user]\nname = Sandbox\nemail = sandbox@localhost\n";

export async function loadBase({ env, home, caches, hidden = [], allow = {} }: SandboxOptions): Promise<Base> {
  const own = await Promise.all(
    CACHES.map((name) => ownFolder(join(caches, name.replaceAll("/", "-")), join(home, name))),
  );
  const gitConfig = join(caches, "gitconfig");
  if (!(await ifExists(fs.stat(gitConfig)))) await fs.writeFile(gitConfig, GIT_CONFIG);
  const toolchains = await findToolchains(env, home, [home, "/tmp", ...hidden]);
  const fixed: Mount[] = [
    ...SYSTEM.map((path): Mount => ({ kind: "read", path })),
    ...["/tmp", "/var/tmp", home].map((path): Mount => ({ kind: "scratch", path })),
    ...(await Promise.all([...SYSTEM_SECRETS, ...hidden].map(hide))).flat(),
    { kind: "read", path: join(home, ".gitconfig"), source: gitConfig },
    ...own,
  ];
  // Of the user's .npmrc, only where the registry is: the rest may be tokens.
  const [, registry] = /^registry\s*=\s*(https?:[^\s@]+)\s*$/m.exec(await textOf(join(home, ".npmrc"))) ?? [];
  return {
    mounts: await withPaths(
      await withPaths(fixed, "read", [...toolchains, ...(allow.read ?? [])]),
      "write",
      allow.write,
    ),
    hosts: [...REGISTRIES, ...(allow.network ?? [])],
    variables: registry && !env.NPM_CONFIG_REGISTRY ? { npm_config_registry: registry } : {},
  };
}

/** All that one process may see and reach. */
export async function confine(request: LaunchRequest, base: Base, options: SandboxOptions): Promise<Confinement> {
  const { command, cwd, access = {}, agent } = request;
  const { home, allow = {} } = options;
  const needs = agent && AGENT_NEEDS[agent];
  const inHome = (names: string[] = []): string[] => names.map((name) => join(home, name));
  const texts = await Promise.all(inHome(needs?.settings).map(textOf));
  const settings = [...texts, needs ? (request.env.OPENCODE_CONFIG_CONTENT ?? "") : ""].join("\n");
  const names = [...VARIABLES, ...(needs?.variables ?? []), ...variablesNamedIn(settings), ...(allow.env ?? [])];
  const env: Environment = { ...base.variables, ...keepVariables(request.env, options.env, names), HOME: home };

  const stateFolder = join(
    options.state,
    createHash("sha256").update(`${agent} ${env.BMAD_AGENT} ${cwd}`).digest("hex").slice(0, 16),
  );
  const state = await Promise.all(inHome(needs?.state).map((path) => ownFolder(stateFolder, path)));
  const scripts = agent && !needs ? await filesAmong(command) : [];
  const readable = [...inHome(needs?.settings), ...scripts, ...(access.read ?? [])];
  const writable = [...inHome(needs?.signIn), ...(access.write ?? []), ...(cwd ? [cwd] : [])];
  const assignments = Object.entries(env).map((entry) => entry.join("="));
  return {
    env,
    mounts: await withPaths(await withPaths([...base.mounts, ...state], "read", readable), "write", writable),
    allowed: [...base.hosts, ...(needs?.hosts ?? []), ...hostsNamedIn([settings, ...assignments].join("\n"))],
    withheld: Object.keys(request.env).filter((name) => !(name in env)),
  };
}

/** Adds those that exist. One behind a link is shown by both of its names. */
async function withPaths(mounts: Mount[], kind: "read" | "write", paths: readonly string[] = []): Promise<Mount[]> {
  const all = [...mounts];
  for (const path of paths) {
    const real = await fs.realpath(path).catch(() => undefined);
    if (real === undefined) continue;
    all.push({ kind, path: real });
    if (real !== path && accessTo(all, path) === undefined) all.push({ kind, path });
  }
  return all;
}

async function ownFolder(source: string, path: string): Promise<Mount> {
  await fs.mkdir(source, { recursive: true });
  return { kind: "write", path, source };
}

async function hide(path: string): Promise<Mount[]> {
  const real = await fs.realpath(path).catch(() => undefined);
  if (real === undefined) return [];
  return [
    (await fs.stat(real)).isDirectory()
      ? { kind: "hidden", path: real }
      : { kind: "read", path: real, source: "/dev/null" },
  ];
}

/** Such as the script in `[sh, /opt/agent.sh]`. */
async function filesAmong(words: readonly string[]): Promise<string[]> {
  const paths = words.filter((word) => isAbsolute(word));
  const stats = await Promise.all(paths.map((path) => fs.stat(path).catch(() => undefined)));
  return paths.filter((_, index) => stats[index]?.isFile());
}

/** Empty for a folder, or where there is nothing. */
function textOf(path: string): Promise<string> {
  return fs.readFile(path, "utf8").catch(() => "");
}
