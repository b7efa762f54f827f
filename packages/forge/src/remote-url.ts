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
