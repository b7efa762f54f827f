import { mkdir, mkdtemp, readdir, readFile, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { ifExists } from "@bmad/core";
import { runShell } from "@bmad/runtimes";
import type { Repo } from "../../repo.js";
import type { Workspace } from "../workspace.js";

const PINNED = "1.66.1";
/** The first release whose settings can name a `tsconfig`. */
const OLDEST_MINOR = 49;
const PACKAGE = "node_modules/@playwright/test";
const INSTALL_MS = 5 * 60_000;

/** Jobs that start together share one download. */
const installing = new Map<string, Promise<string | undefined>>();

export type Project = Pick<Workspace, "cwd" | "layer">;

export interface Playwright {
  /** The folder of `@playwright/test`. */
  path: string;
  /** The folder outside the checkout that holds it, if it is ours. */
  cache?: string;
}

/** The project's own Playwright, or else our pinned copy, which is installed on first use. A string says why there is none. */
export async function providePlaywright(
  repo: Repo,
  project: Project,
  signal: AbortSignal,
): Promise<Playwright | string> {
  const { cwd, layer } = project;
  const own = await findOwn(cwd);
  if (own) return { path: own };
  const under = layer && (await ifExists(findOwn(join(layer.lower, repo.prefix))));
  if (under) return { path: join(layer.folder, relative(layer.lower, under)) };
  const cache = join(dirname(repo.scratch), `playwright-${PINNED}`);
  if (!(await ifExists(stat(cache)))) {
    const job = installing.get(cache) ?? install(repo, cache, signal).finally(() => installing.delete(cache));
    installing.set(cache, job);
    const problem = await job;
    if (problem !== undefined) return problem;
  }
  return { path: join(cache, PACKAGE), cache };
}

async function findOwn(project: string): Promise<string | undefined> {
  const entries = await readdir(project, { withFileTypes: true });
  for (const folder of [".", ...entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)]) {
    const path = join(project, folder, PACKAGE);
    const manifest = await ifExists(readFile(join(path, "package.json"), "utf8"));
    if (Number(/"version":\s*"1\.(\d+)/.exec(manifest ?? "")?.[1]) >= OLDEST_MINOR) return realpath(path);
  }
  return undefined;
}

/** Into a folder beside the cache, so that no job sees half a copy. None of the packages' scripts is run. */
async function install({ env }: Repo, cache: string, signal: AbortSignal): Promise<string | undefined> {
  await mkdir(dirname(cache), { recursive: true });
  const folder = await mkdtemp(`${cache}.`);
  try {
    const command = `npm install --prefix . --ignore-scripts --no-audit --no-fund @playwright/test@${PINNED}`;
    const { exitCode, output } = await runShell({ command, cwd: folder, env, timeoutMs: INSTALL_MS, signal });
    if (exitCode !== 0) return `Playwright could not be installed with npm: ${output.trim().split("\n")[0]}`;
    await rename(folder, cache).catch(async (error: unknown) => {
      // Another process may have been quicker.
      if (!(await ifExists(stat(cache)))) throw error;
    });
    return undefined;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
