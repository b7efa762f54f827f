import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { BmadError, ifExists, isBmadError } from "@bmad/core";
import type { Repo } from "@bmad/runner";
import { type Launcher, openSandbox } from "@bmad/runtimes";
import type { SwarmConfig } from "../../config/schema.js";
import type { Host } from "../host.js";

type Setting = SwarmConfig["run"]["sandbox"];

/** `undefined` if no sandbox is asked for. Throws if one is, and cannot start. */
export async function launcherFor(host: Host, repo: Repo, setting: Setting): Promise<Launcher | undefined> {
  if (!setting) return undefined;
  const checkout = resolve(repo.root, "../".repeat(repo.prefix.split("/").length - 1));
  return open(host, repo.root, setting, `${repo.scratch}.sandbox`, [checkout, repo.commonDir]);
}

/** Resolves to why the sandbox cannot start here, or to `undefined` if it can. */
export async function trySandbox(host: Host, root: string, setting: Setting): Promise<BmadError | undefined> {
  const folder = await mkdtemp(join(tmpdir(), "bmad-sandbox-"));
  try {
    await open(host, root, setting, folder, []);
    return undefined;
  } catch (error) {
    if (!isBmadError(error)) throw error;
    return error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function open(host: Host, root: string, setting: Setting, folder: string, hidden: string[]): Promise<Launcher> {
  const { env, home } = host;
  const { read = [], write = [], ...names } = typeof setting === "object" ? setting : {};
  const locate = async (entry: string): Promise<string> => {
    const path = resolve(
      root,
      entry.replace(/^~(?=\/|$)/, () => home),
    );
    if (await ifExists(host.fs.stat(path))) return path;
    throw new BmadError("sandbox-path-missing", `run.sandbox names ${entry}, which does not exist.`, {
      hint: "Create it, or take it out of run.sandbox in swarm.yaml.",
      kind: "usage",
    });
  };
  const allow = { ...names, read: await Promise.all(read.map(locate)), write: await Promise.all(write.map(locate)) };
  return openSandbox({ env, home, caches: join(folder, "caches"), state: join(folder, "state"), hidden, allow });
}
