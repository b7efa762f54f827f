import { join } from "node:path";
import { ifExists } from "@bmad/core";
import type { Host } from "./host.js";
import type { LocatedStream } from "./locate-stream.js";
import type { Project } from "./project.js";

/**
 * The stream of that name; without a name, the one whose worktree the project is in, if any. Every reading command
 * comes through here, so the store's code is loaded only if a stream may be meant.
 */
export async function findStream(
  host: Host,
  { root }: Pick<Project, "root">,
  name?: string,
): Promise<LocatedStream | undefined> {
  if (name === undefined && !(await mayBeInStream(host, root))) return undefined;
  return (await import("./locate-stream.js")).locateStream(host, root, name);
}

async function mayBeInStream({ fs, home }: Host, root: string): Promise<boolean> {
  const [store, git] = await Promise.all(
    [join(home, ".bmad-studio"), join(root, ".git")].map((path) => ifExists(fs.stat(path))),
  );
  // In a worktree, `.git` is a file.
  return store !== undefined && !git?.isDirectory();
}
