import { type Diagnostic, ignoreError, isBmadError, isInside } from "@bmad/core";
import type { FileChange } from "./commits.js";
import { loadRemote, type RemoteOptions } from "./remote.js";
import { RemoteCache } from "./remote-cache.js";
import { parseRemote, withoutCredentials } from "./remote-spec.js";

export interface PinChange {
  remote: string;
  /** `null` for a remote that had no pin. */
  from: string | null;
  to: string;
  /** `null` if there is no old commit to compare with. */
  files: FileChange[] | null;
}

export interface Pinning {
  /** Each remote, without credentials, to its commit. */
  pins: Record<string, string>;
  changes: PinChange[];
  diagnostics: Diagnostic[];
}

export interface PinOptions extends Pick<RemoteOptions, "cacheFolder" | "env"> {
  /** The pins so far. Those of remotes that are no longer listed are dropped. */
  pins: Readonly<Record<string, string>>;
  /** Move the existing pins too. */
  move: boolean;
}

/** Pins each remote that has no pin to where its branch or tag is now. It writes only to the cache. */
export async function pinRemotes(remotes: readonly string[], options: PinOptions): Promise<Pinning> {
  const each = await Promise.all([...new Set(remotes)].map((remote) => pinRemote(remote, options)));
  return {
    pins: Object.fromEntries(each.flatMap(({ pins }) => Object.entries(pins))),
    changes: each.flatMap(({ changes }) => changes),
    diagnostics: each.flatMap(({ diagnostics }) => diagnostics),
  };
}

async function pinRemote(spec: string, { pins, move, ...options }: PinOptions): Promise<Pinning> {
  const remote = withoutCredentials(spec);
  const from = pins[remote];
  const kept: Pinning = { pins: from === undefined ? {} : { [remote]: from }, changes: [], diagnostics: [] };
  if (from !== undefined && !move) return kept;
  try {
    const snapshot = await loadRemote(spec, { ...options, pin: from, refresh: true });
    const to = snapshot.commit;
    const diagnostics = snapshot.diagnostics.filter(({ code }) => code === "remote-unreachable");
    // A pin never moves for want of a network: the last snapshot could be older than it.
    if (to === from || (from !== undefined && diagnostics.length > 0)) return { ...kept, diagnostics };
    const files = from === undefined ? null : await changedFiles(spec, from, to, options);
    return { pins: { [remote]: to }, changes: [{ remote, from: from ?? null, to, files }], diagnostics };
  } catch (error) {
    if (!isBmadError(error)) throw error;
    return {
      ...kept,
      diagnostics: [{ code: error.code, severity: "error", message: error.message, hint: error.hint }],
    };
  }
}

async function changedFiles(
  spec: string,
  from: string,
  to: string,
  options: RemoteOptions,
): Promise<FileChange[] | null> {
  const { url, folder } = parseRemote(spec);
  const cache = new RemoteCache(options.cacheFolder, url);
  // After a force-push the old commit may be gone, and that must not hold the pin back.
  await loadRemote(spec, { ...options, pin: from }).catch(ignoreError());
  if (!(await cache.has(from))) return null;

  const [before, after] = await Promise.all([cache.tree(from), cache.tree(to)]);
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path) && isInside(path, folder))
    .sort()
    .map((path) => ({ path, change: !before.has(path) ? "added" : after.has(path) ? "modified" : "deleted" }));
}
