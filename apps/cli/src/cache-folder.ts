import { lstatSync, mkdirSync, readdirSync, rmSync } from "node:fs";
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

/** A folder that has not changed for a day is most likely that of an old build. */
function removeIdle(own: string): void {
  for (const folder of readdirSync(own).map((name) => join(own, name))) {
    if (Date.now() - lstatSync(folder).mtimeMs > IDLE_MS) rmSync(folder, { recursive: true, force: true });
  }
}
