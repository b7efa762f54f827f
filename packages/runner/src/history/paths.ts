import { join } from "node:path";
import type { Site } from "../site.js";

/** Shared by all worktrees of the repository. */
export function runsFolder({ commonDir }: Site): string {
  return join(commonDir, "bmad-swarm", "runs");
}

export function runFolder(site: Site, id: string): string {
  return join(runsFolder(site), id);
}

export function lockPath({ commonDir }: Site, name: string): string {
  return join(commonDir, "bmad-swarm", "locks", name);
}

export function journalPath(site: Site, id: string): string {
  return join(runFolder(site, id), "journal.jsonl");
}
