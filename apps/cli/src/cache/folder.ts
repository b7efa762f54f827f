import { lstatSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The build puts a hash of the whole bundle here. */
const BUILD = "__BUILD_HASH__";

const IDLE_MS = 24 * 3_600_000;

/** Where this build keeps what only saves time. `undefined` if there is no safe place, or the user wants none. */
export function openCacheFolder(): string | undefined {
  const chosen = process.env.BMAD_SWARM_CACHE;
  if (chosen === "off") return undefined;
  const user = process.getuid?.();
  const own = resolve(chosen || tmpdir(), `bmad-swarm-cache-${user ?? "user"}`);
  const folder = join(own, `${BUILD}-${process.version}-${process.arch}`);
  try {
    mkdirSync(own, { recursive: true, mode: 0o700 });
    // What is kept here gets run, and on Unix all users share the temporary folder.
    const stats = lstatSync(own);
    if (user !== undefined && !(stats.isDirectory() && stats.uid === user && (stats.mode & 0o077) === 0)) return;
    const isNew = mkdirSync(folder, { recursive: true }) !== undefined;
    if (isNew) removeIdle(own);
    return folder;
  } catch {
    return undefined;
  }
}

/** A build that is in use keeps rewriting its files, so a folder that has not changed is that of an old one. */
function removeIdle(own: string): void {
  for (const folder of readdirSync(own).map((name) => join(own, name))) {
    if (Date.now() - lstatSync(folder).mtimeMs > IDLE_MS) rmSync(folder, { recursive: true, force: true });
  }
}

/** The file appears whole or not at all. A failure costs only time, so it is not reported. */
export function keep(path: string, data: string | Uint8Array): void {
  const partial = `${path}.${process.pid}`;
  try {
    writeFileSync(partial, data, { flush: true });
    renameSync(partial, path);
  } catch {}
}
