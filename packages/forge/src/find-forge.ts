import { BmadError, isBmadError } from "@bmad/core";
import type { Connection, Forge, ForgeAddress, ForgeKind } from "./forge.js";
import { reach } from "./http.js";
import { GITHUB, type WebAddress } from "./remote-url.js";

export type ForgeSettings = { [Key in keyof ForgeAddress]?: ForgeAddress[Key] | undefined };

const NEITHER = /^https:\/\/(?:gitlab\.com|bitbucket\.org|(?:ssh\.)?dev\.azure\.com)$/;

/**
 * The forge behind a remote, or `undefined` if it is none that we know. What `settings` leave open is read from the
 * address, or asked of the remote's own host, with no token.
 */
export async function findForge(
  web: WebAddress | undefined,
  settings: ForgeSettings,
): Promise<ForgeAddress | undefined> {
  const parts = web?.path.split("/") ?? [];
  const site = web && [web.origin, ...(web.overHttp ? parts.slice(0, -2) : [])].join("/");
  const given = settings.api?.replace(/\/+$/, "");
  const kind = settings.kind ?? (await kindOf(given, site, web));
  if (kind === undefined) return undefined;
  const api = given ?? (site && apiOf(kind, site));
  const repository = settings.repository ?? (parts.length >= 2 ? parts.slice(-2).join("/") : undefined);
  if (api && repository) return { kind, api, repository };
  throw missing(api ? "repository" : "api");
}

/** Loads that forge's client, and no other. */
export async function openForge(address: ForgeAddress, connection: Connection): Promise<Forge> {
  if (address.kind === "github") return (await import("./github.js")).openGitHub(address, connection);
  return (await import("./gitea.js")).openGitea(address, connection);
}

/** Whether the forge's token is also the password for a push to `web`. */
export function isSameHost({ api }: ForgeAddress, web: WebAddress): boolean {
  return web.overHttp && [web.origin, web.origin.replace("://", "://api.")].includes(new URL(api).origin);
}

function apiOf(kind: ForgeKind, site: string): string {
  if (kind === "gitea") return `${site}/api/v1`;
  const hosted = GITHUB.exec(site)?.[1];
  return hosted ? `https://api.${hosted}` : `${site}/api/v3`;
}

async function kindOf(
  api: string | undefined,
  site: string | undefined,
  web: WebAddress | undefined,
): Promise<ForgeKind | undefined> {
  if (api?.endsWith("/api/v1")) return "gitea";
  if (api?.endsWith("/api/v3") || GITHUB.test(api ?? site ?? "")) return "github";
  if (api) throw missing("kind");
  if (!web || !site || NEITHER.test(web.origin)) return undefined;
  try {
    return await askKind(site);
  } catch (error) {
    // A host that serves git over SSH need have no web server.
    if (!web.overHttp && isBmadError(error, "forge-down")) return undefined;
    throw error;
  }
}

/** Both answers come from a server that wants a sign-in, too. */
async function askKind(site: string): Promise<ForgeKind | undefined> {
  const version = await reach(`${site}/api/v1/version`, {});
  if (/^\{"version":|\/api\/swagger"|Only signed in user/.test(await version.text())) return "gitea";
  return (await reach(`${site}/api/v3/meta`, {})).headers.has("x-github-enterprise-version") ? "github" : undefined;
}

function missing(key: keyof ForgeAddress): BmadError {
  return new BmadError("forge-unknown", `The forge's ${key} cannot be told from the remote's address.`, {
    hint: `Set \`forge.${key}\` in swarm.yaml.`,
    kind: "usage",
  });
}
