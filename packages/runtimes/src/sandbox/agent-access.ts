// What an agent gets beyond any other process: its settings, its sign-in and its provider.
import { createHash } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Needs } from "../agents/descriptor.js";
import { cloudsIn } from "../agents/providers.js";
import type { LaunchRequest } from "../process/launcher.js";
import { readJsonSettings, readSettings } from "../settings-file.js";
import { type Mount, ownFile, ownFolder, realPathOf } from "./mounts.js";
import type { SandboxOptions } from "./options.js";
import { keepVariables, programsNamedIn, variablesNamedIn } from "./rules.js";

export interface AgentAccess {
  mounts: Mount[];
  read: string[];
  write: string[];
  /** Those that its settings name, such as a helper that prints a key. */
  programs: string[];
  variables: string[];
  hosts: string[];
  /** The text of all its settings. */
  settings: string;
}

/** Without `canReplace`, the sandbox can show the agent no other folder in place of its own. */
export async function loadAgentAccess(
  needs: Needs,
  request: LaunchRequest,
  options: SandboxOptions,
  canReplace: boolean,
): Promise<AgentAccess> {
  const { env } = request;
  const { home } = options;
  const texts = await Promise.all(needs.settings.map(readSettings));
  const settings = [...texts, ...(needs.inlineSettings ?? []).map((name) => env[name])].join("\n");
  const clouds = cloudsIn(settings + JSON.stringify(keepVariables(env, env, needs.variables)));
  const isReplaced = canReplace && needs.owner !== "user";
  if (!isReplaced) await mkdir(needs.folder, { recursive: true });
  return {
    mounts: isReplaced ? await replaceFolder(needs, request, options) : protectSettings(needs),
    read: [
      ...needs.settings.map(withoutSlash),
      ...clouds.flatMap(({ read }) => read.map((name) => join(home, name))),
      ...clouds.flatMap(({ fileVariables }) => fileVariables.flatMap((name) => env[name] ?? [])),
    ],
    write: [
      ...needs.signIn,
      ...(isReplaced ? [] : [needs.folder]),
      ...clouds.flatMap(({ write }) => write.map((name) => join(home, name))),
    ],
    programs: programsNamedIn(settings, home),
    variables: [...needs.variables, ...variablesNamedIn(settings), ...clouds.flatMap(({ variables }) => variables)],
    hosts: [...needs.hosts, ...clouds.flatMap(({ hosts }) => hosts)],
    settings,
  };
}

/** In the user's own folder, a settings file that is missing must not be made either. */
function protectSettings({ settings, folder, excerpt }: Needs): Mount[] {
  const own = settings.filter((path) => path.startsWith(`${folder}/`)).map(withoutSlash);
  return [...own, ...(excerpt ? [excerpt.path] : [])].map((path) => ({ kind: "read", path }));
}

async function replaceFolder(
  needs: Needs,
  { agent, env, cwd }: LaunchRequest,
  options: SandboxOptions,
): Promise<Mount[]> {
  const { folder, owner, sessions = [], excerpt } = needs;
  const job = join(options.state, digest(`${agent} ${env.BMAD_AGENT} ${cwd}`));
  const shared = join(options.shared ?? options.state, digest(folder));
  const mounts = await Promise.all([
    ownFolder(owner === "job" ? job : shared, folder),
    ...sessions.map((path) => ownFolder(join(job, basename(path)), path)),
    ...(excerpt ? [copyExcerpt(excerpt, job)] : []),
  ]);
  if (owner === "job") return mounts;
  // No job may plant settings there for the others.
  const placeholders = needs.settings.map(async (path): Promise<Mount[]> => {
    if (await realPathOf(path)) return [];
    const empty = join(`${shared}.empty`, basename(path));
    if (path.endsWith("/")) return [await ownFolder(empty, withoutSlash(path), "read")];
    return [await ownFile(empty, path, path.endsWith(".json") ? "{}" : "")];
  });
  return [...mounts, ...(await Promise.all(placeholders)).flat()];
}

async function copyExcerpt({ path, keys }: NonNullable<Needs["excerpt"]>, folder: string): Promise<Mount> {
  const kept = Object.entries(await readJsonSettings(path)).filter(([key]) => keys.includes(key));
  return ownFile(join(folder, basename(path)), path, JSON.stringify(Object.fromEntries(kept)), "write");
}

function withoutSlash(path: string): string {
  return path.replace(/\/$/, "");
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
