import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { BmadError, ifExists, isBmadError } from "@bmad/core";
import type { Repo } from "@bmad/runner";
import { type Launcher, openSandbox } from "@bmad/runtimes";
import type { SwarmConfig } from "../../config/schema.js";
import type { Host } from "../host.js";

type Setting = SwarmConfig["run"]["sandbox"];

const WAY_OUT = "To go without it, give --no-sandbox, or set run.sandbox to false in ~/.bmad/swarm.yaml.";

/** `undefined` if the user has turned the sandbox off. Throws if it cannot start. */
export async function launcherFor(host: Host, repo: Repo, setting: Setting): Promise<Launcher | undefined> {
  if (!setting) return undefined;
  const checkout = resolve(repo.root, "../".repeat(repo.prefix.split("/").length - 1));
  try {
    return await open(host, repo.root, setting, `${repo.scratch}.sandbox`, [checkout, repo.commonDir]);
  } catch (error) {
    // An agent has called us from within our own sandbox, on a system where another cannot start there.
    if (isBmadError(error, "sandbox-unavailable") && host.env.BMAD_SANDBOX) return undefined;
    throw error;
  }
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
  const folders = {
    caches: join(folder, "caches"),
    state: join(folder, "state"),
    shared: join(dirname(folder), "agents"),
  };
  return openSandbox({ env, home, ...folders, project: root, hidden, allow }).catch((error: unknown) => {
    if (!isBmadError(error, "sandbox-unavailable")) throw error;
    throw new BmadError(error.code, error.message, { hint: `${error.hint} ${WAY_OUT}` });
  });
}
