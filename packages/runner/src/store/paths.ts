import { join } from "node:path";
import { type Site, shortHash } from "../site.js";

/** Shared by all worktrees of the repository. */
export function runsFolder({ commonDir }: Site): string {
  return join(commonDir, "bmad-swarm", "runs");
}

export function runFolder(site: Site, id: string): string {
  return join(runsFolder(site), id);
}

/** Runs that share a base share a branch, so they take turns. */
export function laneOf(site: Site, base: string | null, stream: string | undefined): string {
  return shortHash(JSON.stringify([site.prefix, base, stream]));
}

export function lockPath({ commonDir }: Site, name: string): string {
  return join(commonDir, "bmad-swarm", "locks", name);
}

export function journalPath(site: Site, id: string): string {
  return join(runFolder(site, id), "journal.jsonl");
}
