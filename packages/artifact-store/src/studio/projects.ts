import { realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { BmadError, type Diagnostic, ifExists, isBmadError, toDiagnostic } from "@bmad/core";
import { chooseEntry, type Recognize } from "./choose-entry.js";
import { PROJECT_FILE } from "./file-names.js";
import { changing, type StudioContext } from "./layout.js";
import { removeMarker, writeMarker } from "./marker.js";
import { checkProjectName } from "./names.js";
import { readRecord, writeRecord } from "./record-file.js";
import { projectSchema, type StudioProject } from "./records.js";
import {
  alreadyRegistered,
  type Entry,
  entryAt,
  entryFor,
  entryNamed,
  expand,
  folderOf,
  type Registry,
  readRegistry,
  writeRegistry,
} from "./registry.js";
import { applyRename, knownProjects } from "./rename.js";

export type ProjectChanges = Partial<Pick<StudioProject, "repoPath" | "settings" | "currentStream" | "history">>;

export async function listProjects(
  context: StudioContext,
): Promise<{ projects: StudioProject[]; diagnostics: Diagnostic[] }> {
  const diagnostics: Diagnostic[] = [];
  const projects = await Promise.all(
    (await readRegistry(context)).projects.map((entry) =>
      readProject(context, entry).catch((error: unknown) => {
        if (!isBmadError(error)) throw error;
        const folder = folderOf(context, entry);
        diagnostics.push(toDiagnostic(error, join(folder, PROJECT_FILE)));
        return { name: entry.name, repoPath: expand(context, entry.repoPath), settings: {}, folder };
      }),
    ),
  );
  return { projects, diagnostics };
}

export async function getProject(context: StudioContext, name: string): Promise<StudioProject> {
  return readProject(context, entryNamed(await readRegistry(context), name));
}

export async function projectAt(context: StudioContext, path: string): Promise<StudioProject | undefined> {
  const entry = await entryFor(context, await readRegistry(context), path);
  return entry && readProject(context, entry);
}

export async function addProject(
  context: StudioContext,
  path: string,
  name?: string,
  recognize?: Recognize,
): Promise<StudioProject> {
  if (name !== undefined) checkProjectName(name);
  const repoPath = await checkedRepoPath(context, path);
  return changing(context, async () => {
    const registry = await readRegistry(context);
    const entry = await chooseEntry(context, registry, repoPath, name, recognize);
    return saveProject(context, registry, entry, { repoPath });
  });
}

export function updateProject(context: StudioContext, name: string, changes: ProjectChanges): Promise<StudioProject> {
  return changing(context, async () => {
    const registry = await readRegistry(context);
    const entry = entryNamed(registry, name);
    if (changes.repoPath === undefined) return saveProject(context, registry, entry, changes);
    const repoPath = await checkedRepoPath(context, changes.repoPath);
    const holder = await entryAt(context, registry, repoPath);
    if (holder && holder !== entry) throw alreadyRegistered(holder);
    return saveProject(context, registry, entry, { ...changes, repoPath });
  });
}

export async function renameProject(context: StudioContext, name: string, newName: string): Promise<StudioProject> {
  checkProjectName(newName);
  return changing(context, async () => {
    const registry = await readRegistry(context);
    const entry = entryNamed(registry, name);
    const holder = (await knownProjects(context, registry)).find((project) => project.name === newName);
    if (holder && newName !== name) {
      throw new BmadError("project-exists", `The name "${newName}" belongs to the repository at ${holder.repoPath}.`, {
        kind: "conflict",
        hint: "Choose another name. A project that was removed keeps its name, for its streams.",
      });
    }
    if (!holder) await applyRename(context, registry, await readProject(context, entry), newName);
    return readProject(context, entry);
  });
}

export function removeProject(context: StudioContext, name: string): Promise<void> {
  return changing(context, async () => {
    const registry = await readRegistry(context);
    const entry = entryNamed(registry, name);
    await removeMarker(expand(context, entry.repoPath), name);
    await writeRegistry(context, { ...registry, projects: registry.projects.filter((other) => other !== entry) });
  });
}

/** The registry is written last, so that it never lists a project that is half made. */
async function saveProject(
  context: StudioContext,
  registry: Registry,
  entry: Entry,
  changes: ProjectChanges,
): Promise<StudioProject> {
  const { folder, ...stored } = await readProject(context, entry);
  const record = { ...stored, createdAt: stored.createdAt ?? context.now().toISOString(), ...changes };
  await writeRecord(join(folder, PROJECT_FILE), record);
  if (changes.repoPath !== undefined) {
    await writeMarker(changes.repoPath, entry.name);
    entry.repoPath = changes.repoPath;
    await writeRegistry(context, registry);
  }
  return { ...record, folder };
}

async function readProject(context: StudioContext, entry: Entry): Promise<StudioProject> {
  const folder = folderOf(context, entry);
  const record = await readRecord(join(folder, PROJECT_FILE), projectSchema);
  return { settings: {}, ...record, name: entry.name, repoPath: expand(context, entry.repoPath), folder };
}

async function checkedRepoPath(context: StudioContext, path: string): Promise<string> {
  const real = await ifExists(realpath(expand(context, path)));
  const hint = "Give the path of the project's own folder.";
  if (real === undefined || !(await stat(real)).isDirectory()) {
    throw new BmadError("invalid-repo-path", `${path} is not a folder.`, { kind: "usage", hint });
  }
  if (real === (await ifExists(realpath(context.home)))) {
    throw new BmadError("invalid-repo-path", "The home folder cannot be a project.", { kind: "usage", hint });
  }
  return real;
}
