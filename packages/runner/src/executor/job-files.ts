// The files that a job is given and those that it returns. They lie in `BMAD_FILES`, outside its checkout.

import { lstat, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ifExists } from "@bmad/core";
import { extendAccess } from "@bmad/runtimes";
import type { JobFiles } from "../gates/command.js";
import type { Repo } from "../repo.js";
import { appProgram } from "./app/program.js";
import { type JobEnvironment, usableExamples } from "./job-environment.js";
import type { Workspace } from "./workspace.js";

/** Of all that one job returns. The smallest are taken first, so traces are left out before pictures. */
const MAX_RETURNED = 48 * 1024 * 1024;
const FILE_NAME = /^\w[\w.-]*$/;

interface Place {
  repo: Repo;
  workspace: Pick<Workspace, "path" | "cwd" | "layer">;
  environment: JobEnvironment;
  signal: AbortSignal;
}

/**
 * Calls `work` with the job's files in place, and gives its result with the files that it left in `$BMAD_FILES/out`.
 */
export async function withJobFiles<T>(
  { files, app }: JobFiles,
  { repo, workspace, environment, signal }: Place,
  work: (environment: JobEnvironment) => Promise<T>,
): Promise<[result: T, returned?: Record<string, string>]> {
  if (!files && !app) return [await work(environment)];
  const folder = `${workspace.path}.files`;
  const program = app && (await appProgram(repo, app, usableExamples(environment.examples), workspace, signal));
  await rm(folder, { recursive: true, force: true });
  await mkdir(join(folder, "out"), { recursive: true });
  try {
    await saveFiles(folder, files ?? {});
    for (const [name, text] of Object.entries(program?.files ?? {})) {
      await writeFile(join(folder, name), text, { mode: 0o755 });
    }
    const { variables, access } = environment;
    const result = await work({
      ...environment,
      variables: { ...variables, BMAD_FILES: folder },
      access: extendAccess(access, { read: program?.read, write: [folder] }),
    });
    return [result, await loadReturned(join(folder, "out"))];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** A job names its own files, so a name that could lead out of `folder` is passed over. */
export async function saveFiles(folder: string, files: Record<string, string>): Promise<void> {
  const entries = Object.entries(files).filter(([name]) => FILE_NAME.test(name));
  if (entries.length > 0) await mkdir(folder, { recursive: true });
  for (const [name, content] of entries) await writeFile(join(folder, name), content, "base64");
}

/** Those of `names` that `folder` has. */
export async function loadFiles(folder: string, names: readonly string[]): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const name of names.filter((each) => FILE_NAME.test(each))) {
    const content = await ifExists(readFile(join(folder, name), "base64"));
    if (content !== undefined) files[name] = content;
  }
  return files;
}

/** A link could lead to a file that the job itself may not read. */
async function loadReturned(folder: string): Promise<Record<string, string>> {
  if (!(await ifExists(lstat(folder)))?.isDirectory()) return {};
  const names = await readdir(folder);
  const entries = await Promise.all(names.map(async (name) => ({ name, stats: await lstat(join(folder, name)) })));
  let room = MAX_RETURNED;
  const fitting = entries
    .filter(({ stats }) => stats.isFile())
    .sort((a, b) => a.stats.size - b.stats.size)
    .filter(({ stats }) => (room -= stats.size) >= 0);
  return loadFiles(
    folder,
    fitting.map(({ name }) => name),
  );
}
