import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { ifExists } from "@bmad/core";
import { forgetScratchWorktree, listWorktrees } from "@bmad/git";
import { endProcess } from "@bmad/runtimes";
import type { Runner } from "../run.js";
import { type Site, shortHash } from "../site.js";
import type { Settings } from "../state/spec.js";
import { runFolder } from "../store/paths.js";
import type { Watch, Worker } from "../worker/jobs.js";
import { LocalWorker } from "../worker/local-worker.js";

/** Every process of a run inherits this variable, so that one whose pid was never journaled can still be found. */
function markOf(site: Site, name: string): string {
  return `BMAD_RUN_${shortHash(`${site.commonDir}:${name}`)}`;
}

/** `name` is a run's id, or that of work which comes before a run has one. */
export function openWorker(
  { site, crew }: Pick<Runner, "site" | "crew">,
  name: string,
  settings: Settings,
  records = runFolder(site, name),
): Worker {
  const { copy, timeoutMs } = settings;
  return new LocalWorker({
    site,
    crew,
    copy,
    timeoutMs,
    records,
    scratch: join(site.scratch, name),
    variables: { [markOf(site, name)]: "1" },
  });
}

export function endLeftovers(site: Site, name: string): Promise<void> {
  return endProcess({ pid: -1, started: "", mark: markOf(site, name) });
}

/** Removes the worktrees and files that `name` has in the scratch folder, apart from those that `keep` accepts. */
export async function clearScratch(
  site: Site,
  name: string,
  keep: (entry: string) => boolean = () => false,
): Promise<void> {
  const folder = join(site.scratch, name);
  const entries = (await ifExists(readdir(folder))) ?? [];
  const doomed = entries.some(keep)
    ? entries.filter((entry) => !keep(entry)).map((entry) => join(folder, entry))
    : [folder];
  for (const path of doomed) await rm(path, { recursive: true, force: true, maxRetries: 3 });
  for (const { path } of await listWorktrees(site.git)) {
    const [, entry] = path.split(join("/", site.scratch.split("/").at(-1) ?? "", name, "/"));
    if (entry && !keep(entry)) await forgetScratchWorktree(site.git, path);
  }
}

/** A worker for what comes before a run has a journal. It leaves nothing behind, and clears up after a crashed one. */
export async function withPassingWorker<T>(
  runner: Runner,
  name: string,
  settings: Settings,
  work: (worker: Worker, watch: Watch) => Promise<T>,
): Promise<T> {
  const { site, signal = new AbortController().signal } = runner;
  if (await ifExists(readdir(join(site.scratch, name)))) {
    await endLeftovers(site, name).then(() => clearScratch(site, name));
  }
  try {
    return await work(openWorker(runner, name, settings, join(site.scratch, name)), {
      signal,
      onProcess() {},
      onUsage() {},
    });
  } finally {
    await clearScratch(site, name);
  }
}
