import { realpath, rm, stat } from "node:fs/promises";
import { basename, join, relative, resolve, sep } from "node:path";
import {
  BmadError,
  type Diagnostic,
  ifExists,
  isBmadError,
  suggest,
  throwIfMachineFault,
  toDiagnostic,
} from "@bmad/core";
import type * as z from "zod";
import {
  changing,
  freeFolder,
  PROJECT_FILE,
  PROJECTS,
  REGISTRY_FILE,
  STUDIO_NAME,
  type StudioContext,
  subfolders,
} from "./layout.js";
import { checkProjectName, firstFree } from "./names.js";
import { readRecord, writeRecord } from "./record-file.js";
import { markerSchema, projectSchema, registrySchema, type StudioProject } from "./records.js";

type Registry = z.output<typeof registrySchema>;
type Entry = Registry["projects"][number];

export type ProjectChanges = Partial<Pick<StudioProject, "repoPath" | "settings" | "currentStream">>;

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
  const registry = await readRegistry(context);
  const entry = (await entryAt(context, registry, path)) ?? (await movedEntry(context, registry, path));
  return entry && readProject(context, entry);
}

export async function addProject(context: StudioContext, path: string, name?: string): Promise<StudioProject> {
  if (name !== undefined) checkProjectName(name);
  const repoPath = await checkedRepoPath(context, path);
  return changing(context, async () => {
    const registry = await readRegistry(context);
    const entry = await chooseEntry(context, registry, repoPath, name);
    if (!registry.projects.includes(entry)) registry.projects.push(entry);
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

export function removeProject(context: StudioContext, name: string): Promise<void> {
  return changing(context, async () => {
    const registry = await readRegistry(context);
    const entry = entryNamed(registry, name);
    const repoPath = expand(context, entry.repoPath);
    if ((await markedName(repoPath)) === name) await rm(join(repoPath, STUDIO_NAME));
    const projects = registry.projects.filter((other) => other !== entry);
    await writeRecord(join(context.root, REGISTRY_FILE), { ...registry, projects });
  });
}

/** The entry that already stands for this repository, or a new one. */
async function chooseEntry(
  context: StudioContext,
  registry: Registry,
  repoPath: string,
  wanted?: string,
): Promise<Entry> {
  const known = (await entryAt(context, registry, repoPath)) ?? (await movedEntry(context, registry, repoPath));
  if (known && wanted !== undefined && wanted !== known.name) throw alreadyRegistered(known);
  if (known) return known;

  const namesake = registry.projects.find(({ name }) => name === wanted);
  if (namesake && (await isGone(context, namesake))) return namesake;
  if (namesake) {
    throw new BmadError("project-exists", `The project "${wanted}" is the repository at ${namesake.repoPath}.`, {
      kind: "conflict",
      hint: "Choose another name, or point that project here with `bmad-swarm project move`.",
    });
  }

  // A project that was unregistered gets its folder back, and no other repository inherits its streams by accident.
  const former = await storedProjects(context);
  const taken = new Set(registry.projects.map(({ name }) => name));
  const name =
    wanted ??
    former.find((project) => project.repoPath === repoPath && !taken.has(project.name))?.name ??
    (await firstFree(
      basename(repoPath).replace(/^[.\s]+/, ""),
      (candidate) => !taken.has(candidate) && !former.some((project) => project.name === candidate),
    ));
  checkProjectName(name);
  const folder =
    former.find((project) => project.name === name)?.folder ?? (await freeFolder(join(context.root, PROJECTS), name));
  return { name, repoPath, storePath: ["~", ...relative(context.home, folder).split(sep)].join("/") };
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
    const marker = join(changes.repoPath, STUDIO_NAME);
    const marked = await markedName(changes.repoPath);
    const isOutdated = marked === undefined ? !(await ifExists(stat(marker))) : marked !== entry.name;
    if (isOutdated) await writeRecord(marker, { name: entry.name });
    entry.repoPath = changes.repoPath;
    await writeRecord(join(context.root, REGISTRY_FILE), registry);
  }
  return { ...record, folder };
}

async function readRegistry({ root }: StudioContext): Promise<Registry> {
  return (await readRecord(join(root, REGISTRY_FILE), registrySchema)) ?? { projects: [] };
}

async function readProject(context: StudioContext, entry: Entry): Promise<StudioProject> {
  const folder = folderOf(context, entry);
  const record = await readRecord(join(folder, PROJECT_FILE), projectSchema);
  return { settings: {}, ...record, name: entry.name, repoPath: expand(context, entry.repoPath), folder };
}

/** Every readable `project.json`, registered or not. A damaged one keeps its folder, since that is not free. */
async function storedProjects({ root }: StudioContext): Promise<StudioProject[]> {
  const folders = await subfolders(join(root, PROJECTS));
  const found = await Promise.all(
    folders.map(async (folder) => {
      const record = await readRecord(join(folder, PROJECT_FILE), projectSchema).catch(throwIfMachineFault);
      return record ? [{ ...record, folder }] : [];
    }),
  );
  return found.flat();
}

function entryNamed({ projects }: Registry, name: string): Entry {
  const entry = projects.find((project) => project.name === name);
  if (entry) return entry;
  const [likely] = suggest(
    name,
    projects.map((project) => project.name),
  );
  throw new BmadError("project-not-found", `No project is called "${name}".`, {
    kind: "not-found",
    hint: likely ? `Did you mean "${likely}"?` : "Register its repository with `bmad-swarm project add`.",
  });
}

async function entryAt(context: StudioContext, { projects }: Registry, path: string): Promise<Entry | undefined> {
  const wanted = (await ifExists(realpath(path))) ?? path;
  const paths = await Promise.all(projects.map(({ repoPath }) => ifExists(realpath(expand(context, repoPath)))));
  return projects[paths.indexOf(wanted)];
}

/** The marker travels with a repository. If the place that it came from still exists, this one is a copy. */
async function movedEntry(context: StudioContext, { projects }: Registry, path: string): Promise<Entry | undefined> {
  const name = await markedName(path);
  const entry = projects.find((project) => project.name === name);
  return entry && (await isGone(context, entry)) ? entry : undefined;
}

/** Other tools write markers too, in forms of their own, and those name nothing. */
async function markedName(repoPath: string): Promise<string | undefined> {
  return (await readRecord(join(repoPath, STUDIO_NAME), markerSchema).catch(throwIfMachineFault))?.name;
}

async function isGone(context: StudioContext, entry: Entry): Promise<boolean> {
  return !(await ifExists(stat(expand(context, entry.repoPath))));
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

/** Only the last part of `storePath` counts, so that a store copied from another home folder still opens. */
function folderOf({ root }: StudioContext, entry: Entry): string {
  return join(root, PROJECTS, basename(resolve(root, entry.storePath ?? entry.name)));
}

function expand({ home }: StudioContext, path: string): string {
  return resolve(home, path.replace(/^~(\/|$)/, "./"));
}

function alreadyRegistered({ name, repoPath }: Entry): BmadError {
  return new BmadError("project-exists", `${repoPath} is already registered as "${name}".`, {
    kind: "conflict",
    hint: "Use that project, or remove it first.",
  });
}
