import { basename, join } from "node:path";
import { BmadError, throwIfMachineFault } from "@bmad/core";
import { PROJECT_FILE } from "./file-names.js";
import { freeFolder, PROJECTS, type StudioContext, subfolders } from "./layout.js";
import { markedName } from "./marker.js";
import { checkProjectName, firstFree } from "./names.js";
import { readRecord } from "./record-file.js";
import { projectSchema, type StudioProject } from "./records.js";
import { alreadyRegistered, type Entry, entryFor, isGone, newEntry, type Registry } from "./registry.js";

/** Whether the repository that is being added is this project's, which was removed and whose folder is gone. */
export type Recognize = (former: StudioProject) => Promise<boolean>;

/** The entry that already stands for this repository, or a new one. */
export async function chooseEntry(
  context: StudioContext,
  registry: Registry,
  repoPath: string,
  wanted?: string,
  recognize?: Recognize,
): Promise<Entry> {
  const known = await entryFor(context, registry, repoPath);
  if (known && wanted !== undefined && wanted !== known.name) throw alreadyRegistered(known);
  if (known) return known;

  const namesake = registry.projects.find(({ name }) => name === wanted);
  if (namesake && (await isGone(context, namesake))) return namesake;
  if (namesake) {
    throw new BmadError("project-exists", `The project "${wanted}" is the repository at ${namesake.repoPath}.`, {
      kind: "conflict",
      hint: "Choose another name, or change that project's folder to this one.",
    });
  }

  // A project that was unregistered gets its folder back, and no other repository inherits its streams by accident.
  const former = await storedProjects(context);
  const taken = new Set(registry.projects.map(({ name }) => name));
  const removed = former.filter((project) => !taken.has(project.name));
  const name =
    wanted ??
    (await returningProject(context, removed, repoPath, recognize))?.name ??
    (await firstFree(
      basename(repoPath).replace(/^[.\s]+/, ""),
      (candidate) => !taken.has(candidate) && !former.some((project) => project.name === candidate),
    ));
  checkProjectName(name);
  const folder =
    former.find((project) => project.name === name)?.folder ?? (await freeFolder(join(context.root, PROJECTS), name));
  return newEntry(context, name, repoPath, folder);
}

async function returningProject(
  context: StudioContext,
  removed: StudioProject[],
  repoPath: string,
  recognize?: Recognize,
): Promise<StudioProject | undefined> {
  const unmoved = removed.find((project) => project.repoPath === repoPath);
  if (unmoved) return unmoved;
  const marked = await markedName(repoPath);
  for (const project of removed) {
    if ((await isGone(context, project)) && (project.name === marked || (await recognize?.(project)))) return project;
  }
  return undefined;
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
