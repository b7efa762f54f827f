import { join } from "node:path";
import { descriptorOf } from "../agents/index.js";
import type { LaunchRequest } from "../process/launcher.js";
import { temporaryFolder } from "../process/temporary-folder.js";
import type { Environment } from "../types.js";
import { loadAgentAccess } from "./agent-access.js";
import type { Limits } from "./blocks.js";
import { CACHES, HOSTS, MAC_CACHES, SYSTEM, SYSTEM_SECRETS, VARIABLES } from "./defaults.js";
import { hide, type Mount, ownFile, ownFolder, withLayer, withPaths } from "./mounts.js";
import type { SandboxOptions } from "./options.js";
import { loadRegistries, type Registries } from "./registries.js";
import { hostsNamedIn, keepVariables } from "./rules.js";
import { findScripts, findToolchains } from "./toolchains.js";

/** What is the same for every process of a sandbox. */
export interface Base {
  options: SandboxOptions;
  /** Whether the system can show one folder in place of another. */
  canReplace: boolean;
  mounts: Mount[];
  registries: Registries;
}

/** All that one process may see and reach. */
export interface Confinement extends Limits {
  env: Environment;
}

/** The user's own may hold a token. Tests that make commits need a name. */
const GIT_CONFIG = "[user]\nname = Sandbox\nemail = sandbox@localhost\n";
const TEMPORARY = ["/tmp", "/var/tmp"];

export async function loadBase(options: SandboxOptions, canReplace: boolean): Promise<Base> {
  const { env, home, hidden = [] } = options;
  const copies = await temporaryFolder();
  const toolchains = await findToolchains(env, home, [...TEMPORARY, ...hidden]);
  const caches = [...CACHES, ...(process.platform === "darwin" ? MAC_CACHES : [])].map(async (name): Promise<Mount> => {
    const path = join(home, name);
    // Within another sandbox of ours, the caches in the home folder are already that one's own.
    return env.BMAD_SANDBOX ? ownFolder(path, path) : ownFolder(join(options.caches, name.replaceAll("/", "-")), path);
  });
  const fixed: Mount[] = [
    ...SYSTEM.map((path): Mount => ({ kind: "read", path })),
    ...[...TEMPORARY, home].map((path): Mount => ({ kind: "scratch", path })),
    ...(await hide([...SYSTEM_SECRETS, ...hidden, ...toolchains.secrets])),
    await ownFile(join(copies, "gitconfig"), join(home, ".gitconfig"), GIT_CONFIG),
    ...(await Promise.all(caches)),
  ];
  const mounts = await withPaths(fixed, "read", toolchains.read);
  return { options, canReplace, mounts, registries: await loadRegistries(options, copies) };
}

export async function confine(request: LaunchRequest, base: Base): Promise<Confinement> {
  const { command, cwd, access = {} } = request;
  const { options, registries } = base;
  const { home, hidden = [], allow = {} } = options;
  const needs = descriptorOf(request.agent)?.needs(request.env, home);
  const agent = needs && (await loadAgentAccess(needs, request, options, base.canReplace));

  const names = [VARIABLES, agent?.variables, allow.env, access.installs ? registries.tokens : []];
  const env: Environment = {
    // Some package managers stop at a setting whose variable is missing.
    ...Object.fromEntries(registries.tokens.filter((name) => name in request.env).map((name) => [name, ""])),
    ...keepVariables(
      request.env,
      options.env,
      names.flatMap((each) => each ?? []),
    ),
    HOME: home,
  };

  const programs = agent?.programs ?? (request.agent ? command : []);
  const scripts = await findScripts(programs, home, [...TEMPORARY, ...hidden]);
  const fixed = [
    ...base.mounts,
    ...(access.installs ? registries.whole : registries.withoutCredentials),
    ...(agent?.mounts ?? []),
    ...(await hide(scripts.secrets)),
  ];
  const readable = [scripts.read, agent?.read, allow.read, access.read].flatMap((each) => each ?? []);
  const writable = [agent?.write, allow.write, access.write, cwd].flatMap((each) => each ?? []);
  const assignments = Object.entries(env).map((entry) => entry.join("="));
  return {
    env,
    mounts: withLayer(await withPaths(await withPaths(fixed, "read", readable), "write", writable), access.layer),
    allowed: [
      ...[HOSTS, registries.hosts, allow.network, agent?.hosts].flatMap((each) => each ?? []),
      ...hostsNamedIn([agent?.settings, ...assignments].join("\n")),
      ...(access.ports ?? []).map((port) => `localhost:${port}`),
    ],
    withheld: Object.keys(request.env).filter((name) => !(name in env)),
  };
}
