import { isAbsolute, join } from "node:path";
import type { Environment } from "@bmad/git";

export function userFolder(home: string): string {
  return join(home, ".bmad");
}

/** Where remotes are cached. The XDG specification says to ignore a relative path. */
export function remoteCacheFolder(home: string, { XDG_CACHE_HOME: cache }: Environment): string {
  return join(cache && isAbsolute(cache) ? cache : join(home, ".cache"), "bmad-git");
}
