import { mkdir, realpath, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { anyHolds } from "../permissions.js";
import type { Layer } from "../process/launcher.js";

/** One part of the file system that a sandboxed process sees. */
export interface Mount {
  /** `scratch` is an empty folder that takes writes and forgets them. `hidden` is one that refuses them. */
  kind: "read" | "write" | "scratch" | "hidden";
  path: string;
  /** What is shown at `path`, if not the machine's own `path`. */
  source?: string;
  /** What lies under a `write` one. */
  layer?: Layer;
}

/** Outer ones first. At one path, the later one wins. */
export function inOrder(mounts: readonly Mount[]): Mount[] {
  const last = new Map(mounts.map((mount) => [mount.path, mount]));
  return [...last.values()].sort((a, b) => a.path.length - b.path.length);
}

/** What the process may do with the machine's own `path`. */
export function accessTo(mounts: readonly Mount[], path: string): "read" | "write" | undefined {
  const mount = inOrder(mounts).findLast((each) => anyHolds([each.path], path));
  return mount && !mount.source && (mount.kind === "read" || mount.kind === "write") ? mount.kind : undefined;
}

/** Adds those that exist. One behind a link is shown by both of its names. */
export async function withPaths(
  mounts: Mount[],
  kind: "read" | "write",
  paths: readonly string[] = [],
): Promise<Mount[]> {
  const all = [...mounts];
  const reals = await Promise.all(paths.map(realPathOf));
  for (const [index, path] of paths.entries()) {
    const real = reals[index];
    if (real === undefined) continue;
    all.push({ kind, path: real });
    if (real !== path && accessTo(all, path) === undefined) all.push({ kind, path });
  }
  return all;
}

/** A mount inside the layer's folder would hide what lies under it. */
export function withLayer(mounts: Mount[], layer: Layer | undefined): Mount[] {
  if (!layer) return mounts;
  const outside = mounts.filter(({ path }) => !anyHolds([layer.folder], path));
  return [...outside, { kind: "write", path: layer.folder, layer }];
}

/** A folder of ours in place of the machine's. */
export async function ownFolder(source: string, path: string, kind: Mount["kind"] = "write"): Promise<Mount> {
  await mkdir(source, { recursive: true, mode: 0o700 });
  return { kind, path, source };
}

/** A file of ours in place of the machine's. It is written in place, since another sandbox may be showing it. */
export async function ownFile(
  source: string,
  path: string,
  text: string,
  kind: Mount["kind"] = "read",
): Promise<Mount> {
  await mkdir(dirname(source), { recursive: true, mode: 0o700 });
  await writeFile(source, text, { mode: 0o600 });
  return { kind, path, source };
}

export async function hide(paths: readonly string[]): Promise<Mount[]> {
  const existing = (await Promise.all(paths.map(realPathOf))).filter((path) => path !== undefined);
  return Promise.all(
    existing.map(async (path): Promise<Mount> => {
      return (await stat(path)).isDirectory() ? { kind: "hidden", path } : { kind: "read", path, source: "/dev/null" };
    }),
  );
}

/** `undefined` for a path that is missing, or closed to us. */
export function realPathOf(path: string): Promise<string | undefined> {
  return realpath(path).catch(() => undefined);
}
