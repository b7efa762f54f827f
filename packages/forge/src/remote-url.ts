import type { Environment } from "@bmad/git";
import { outputOf } from "./program.js";

/** An address that GitHub itself serves. The group is its host on the web. */
export const GITHUB = /^https?:\/\/(?:www\.|ssh\.|api\.)?(github\.com|[\w-]+\.ghe\.com)(?:\/|$)/;

/** Where a remote's repository is on the web. */
export interface WebAddress {
  /** With `https` for a remote that is reached over SSH. */
  origin: string;
  /** Such as `owner/name`, after the folder that the forge is served from, if any. */
  path: string;
  overHttp: boolean;
}

/** `undefined` for a remote that is a folder. Credentials are left out. */
export function parseRemoteUrl(remote: string): WebAddress | undefined {
  const spelled = remote.includes("://") ? remote : remote.replace(/^([^/:]{2,}):\/?/, "ssh://$1/");
  if (!/^(?:https?|ssh|git):\/\//i.test(spelled) || !URL.canParse(spelled)) return undefined;
  const { protocol, origin, hostname, pathname } = new URL(spelled);
  const overHttp = protocol.startsWith("http");
  const path = pathname.replace(/^\/|(?:\.git)?\/?$/g, "");
  return { origin: overHttp ? origin : `https://${hostname.toLowerCase()}`, path, overHttp };
}

/** As `parseRemoteUrl`, but an alias in the user's SSH configuration gives way to the host that it stands for. */
export async function resolveRemoteUrl(remote: string, env: Environment): Promise<WebAddress | undefined> {
  const web = parseRemoteUrl(remote);
  if (!web || web.overHttp || GITHUB.test(web.origin)) return web;
  // ssh matches an alias in the letter case that it was written in.
  const alias = /^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]+)/.exec(remote)?.[1] ?? "";
  const host = /^hostname (\S+)/m.exec((await outputOf("ssh", ["-G", "--", alias], env)) ?? "")?.[1];
  if (host === undefined) return web;
  const origin = `https://${host}`;
  // A domain may send SSH to a gateway or a bare address, and still be where the web server is.
  return GITHUB.test(origin) || !/\.[a-z]{2,}$/i.test(alias) ? { ...web, origin } : web;
}

/** Where a person can open a pull request by hand: what the remote said after the push, or else our best guess. */
export function manualLink(
  web: WebAddress | undefined,
  branch: string,
  base: string,
  said: string,
): string | undefined {
  const offered = /^remote:\s+(https?:\/\/\S+)\s*$/m.exec(said)?.[1];
  if (offered || !web) return offered;
  const home = `${web.origin}/${web.path}`;
  const [from, to] = [encodeURIComponent(branch), encodeURIComponent(base)];
  if (web.origin.includes("gitlab")) {
    return `${home}/-/merge_requests/new?merge_request%5Bsource_branch%5D=${from}&merge_request%5Btarget_branch%5D=${to}`;
  }
  return web.origin === "https://bitbucket.org" ? `${home}/pull-requests/new?source=${from}&dest=${to}` : home;
}
