import { stat } from "node:fs/promises";
import { dirname } from "node:path";
import { ifExists } from "@bmad/core";
import { type Git, openGit } from "@bmad/git";
import type { Host } from "./host.js";

/** Whether the host's `folder` is the one that other processes see, as it is through any wrapper of Node's module. */
export async function isOnDisk(host: Host, folder: string): Promise<boolean> {
  const [seen, real] = await Promise.all([ifExists(host.fs.stat(folder)), ifExists(stat(folder))]);
  if (!seen && !real) return folder !== dirname(folder) && isOnDisk(host, dirname(folder));
  if (!seen || !real) return false;
  return "dev" in seen && "ino" in seen && seen.dev === real.dev && seen.ino === real.ino;
}

/** For work that can do without git, whose answers about a project in memory would be about another. */
export async function gitIfOnDisk(host: Host, root: string): Promise<Git | undefined> {
  return (await isOnDisk(host, root)) ? openGit(root, host.env) : undefined;
}
