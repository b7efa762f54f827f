import { dirname, join, resolve } from "node:path";
import { type ReadableFileSystem, throwIfMachineFault } from "@bmad/core";

const rootMarkers = /^(swarm\.yaml|\.git|_bmad|\.bmad|\.bmad-core|_bmad-output)$/;

/** Folders with common names mark a root only by what they hold. */
const markersWithin = new Map([
  ["bmad", /^_cfg$/],
  ["docs", /^((prd|epics)(\.md)?|sprint-artifacts|(sprint|bmm-workflow)-status\.(ya?ml|md))$/i],
  ["artifacts", /^(exploration|planning|design|implementation)$/],
]);

/**
 * The nearest folder, from `start` upward and short of `home`, that has `swarm.yaml`, a BMAD installation,
 * BMAD artifacts in their usual place, or `.git`. Failing that, `start`.
 */
export async function findProjectRoot(fs: ReadableFileSystem, start: string, home: string): Promise<string> {
  const homes = [resolve(home), await fs.realpath(home).catch(throwIfMachineFault)];
  for (let folder = resolve(start); !homes.includes(folder); folder = dirname(folder)) {
    if (await isRoot(fs, folder)) return folder;
    if (folder === dirname(folder)) break;
  }
  return resolve(start);
}

async function isRoot(fs: ReadableFileSystem, folder: string): Promise<boolean> {
  const names = await namesIn(fs, folder);
  if (names.some((name) => rootMarkers.test(name))) return true;
  for (const [name, marker] of markersWithin) {
    if (names.includes(name) && (await namesIn(fs, join(folder, name))).some((inner) => marker.test(inner))) {
      return true;
    }
  }
  return false;
}

/** A folder above the project may be closed to the user; it is then not the root. */
async function namesIn(fs: ReadableFileSystem, folder: string): Promise<string[]> {
  const entries = await fs.readdir(folder, { withFileTypes: true }).catch(throwIfMachineFault);
  return entries?.map(({ name }) => name) ?? [];
}
