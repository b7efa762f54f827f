// The user's settings for package registries. Only a set-up gets the credentials in them.
import { join } from "node:path";
import { readSettings } from "../settings-file.js";
import { within } from "../words.js";
import { type Mount, ownFile } from "./mounts.js";
import type { SandboxOptions } from "./options.js";
import { hostOf } from "./rules.js";

const IN_HOME = `.npmrc .yarnrc .yarnrc.yml .bunfig.toml .config/pnpm/rc .config/pip/pip.conf .pip/pip.conf
  .config/uv/uv.toml .cargo/config.toml .config/go/env .m2/settings.xml .gradle/init.gradle .bundle/config
  .nuget/NuGet/NuGet.Config`;
const IN_PROJECT = ".npmrc .yarnrc.yml bunfig.toml pip.conf uv.toml .cargo/config.toml NuGet.Config";
const ON_MACHINE = ["/etc/npmrc", "/etc/pip.conf"];

const CREDENTIAL_LINE = /^.*(?:auth|token|password|secret|username)\w*["']?\s*[=:].*$/gim;
const CREDENTIAL_ELEMENT = /<(servers|proxies|packageSourceCredentials)>[^]*?<\/\1>/g;
const CREDENTIAL_IN_URL = /(?<=:\/\/)[^\s/@]+@/g;
/** Our own proxy and caches take the place of these. */
const MACHINE_LINE = /^\s*(?:(?:https?-)?proxy|cache|store-dir)\s*=.*$/gim;
const NO_REGISTRY = /^\s*[#;].*|^.*proxy\s*=.*|<!--[^]*?-->|(?:xmlns[:\w]*|xsi:\w+)="[^"]*"/gm;

export interface Registries {
  hosts: string[];
  /** The variables from which the settings take a token. */
  tokens: string[];
  whole: Mount[];
  withoutCredentials: Mount[];
}

export async function loadRegistries({ home, project }: SandboxOptions, copies: string): Promise<Registries> {
  const read = async (path: string): Promise<{ path: string; text: string }> => ({
    path,
    text: await readSettings(path),
  });
  const own = (await Promise.all(within(home, IN_HOME).map(read))).filter(({ text }) => text !== "");
  const others = await Promise.all([...ON_MACHINE, ...(project ? within(project, IN_PROJECT) : [])].map(read));
  const all = [...own, ...others].map(({ text }) => text).join("\n");
  const copy = (name: string, edit: (text: string) => string): Promise<Mount[]> =>
    Promise.all(own.map(({ path, text }, index) => ownFile(join(copies, `${name}${index}`), path, edit(text))));
  return {
    hosts: registriesIn(all),
    tokens: [...all.matchAll(/\$\{(?:env\.)?(\w+)/g)].flatMap(([, name]) => name ?? []),
    whole: await copy("whole", (text) => text.replace(MACHINE_LINE, "")),
    withoutCredentials: await copy("plain", (text) => withoutCredentials(text).replace(MACHINE_LINE, "")),
  };
}

export function registriesIn(settings: string): string[] {
  return (settings.replace(NO_REGISTRY, "").match(/https?:\/\/[^\s"'<>,|]+/g) ?? []).flatMap(hostOf);
}

export function withoutCredentials(settings: string): string {
  return settings.replace(CREDENTIAL_ELEMENT, "").replace(CREDENTIAL_IN_URL, "").replace(CREDENTIAL_LINE, "");
}
