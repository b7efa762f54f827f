import { join } from "node:path";
import { cacheHome } from "@bmad/core";
import type { Environment } from "@bmad/git";

export function userFolder(home: string): string {
  return join(home, ".bmad");
}

/** Where remotes are cached. */
export function remoteCacheFolder(home: string, env: Environment): string {
  return join(cacheHome(home, env), "bmad-git");
}
