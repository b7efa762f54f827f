import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { withoutCredentials } from "@bmad/git";

/** The repository through which commits travel. */
export interface Repository {
  /** May hold credentials, so it never leaves this machine. */
  url: string;
  /** For people. */
  name: string;
  /** The same for each way to write its address, such as SSH on one machine and HTTPS on another. */
  id: string;
}

const WITH_SCHEME = /^[a-z][\w+.-]*:\/\/(?:[^/]*@)?([^/:]*)(?::\d*)?(.*)$/i;
const LIKE_SCP = /^(?:[^/@]*@)?([^/:]+):(.*)$/;

/** A relative path starts at `cwd`. */
export function parseRepository(address: string, cwd: string): Repository {
  const remote = WITH_SCHEME.exec(address) ?? LIKE_SCP.exec(address);
  const url = remote ? address : resolve(cwd, address);
  const [, host = "", path = url] = remote ?? [];
  const place = `${host.toLowerCase()}/${path.replace(/^\/+|\/*(\.git)?\/*$/g, "")}`;
  return { url, name: withoutCredentials(url), id: digest(place) };
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
