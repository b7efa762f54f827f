import { basename, join } from "node:path";
import { freeFolder, PROJECTS, type StudioContext } from "./layout.js";
import { markedName } from "./marker.js";
import { checkProjectName, firstFree } from "./names.js";
import type { StudioProject } from "./records.js";
import { alreadyRegistered, type Entry, entryAt, isGone, newEntry, type Registry } from "./registry.js";
import { applyRename, knownProjects, projectExists } from "./rename.js";

/**
 * Whether the repository that is being added is this project's, going by its history. With `undefined` there is no
 * history to go by, and the path, the marker or the name decides.
 */
export type Recognize = (project: StudioProject) => Promise<boolean | undefined>;

/** The entry that stands for this repository, now in `registry`. A project that comes back may take a new name. */
export async function chooseEntry(
  context: StudioContext,
  registry: Registry,
  repoPath: string,
  wanted?: string,
  recognize: Recognize = async () => undefined,
): Promise<Entry> {
  const projects = await knownProjects(context, registry);
  const here = await entryAt(context, registry, repoPath);
  const resident = projects.find(({ name }) => name === here?.name);
  if (here && resident && (await recognize(resident)) !== false) {
    if (wanted !== undefined && wanted !== here.name) throw alreadyRegistered(here);
    return here;
  }
  // Another repository has taken this one's place. It is as if removed, and comes back with its own.
  registry.projects = registry.projects.filter((entry) => entry !== here);

  const isListed = ({ name }: StudioProject): boolean => registry.projects.some((entry) => entry.name === name);
  const returning = await returningProject(context, projects, { repoPath, wanted, isListed, recognize });
  const isFree = (name: string): boolean => !projects.some((project) => project.name === name);
  const name = wanted ?? returning?.name ?? (await firstFree(basename(repoPath).replace(/^[.\s]+/, ""), isFree));
  checkProjectName(name);

  // Streams belong to a name, so an absent project gives this one up and takes its streams along.
  const namesake = projects.find((project) => project.name === name && project !== returning);
  if (namesake && isListed(namesake) && !(await isGone(context, namesake))) throw projectExists(namesake);
  if (namesake) await applyRename(context, registry, namesake, await firstFree(`${name}-old`, isFree));
  if (returning && returning.name !== name) await applyRename(context, registry, returning, name);

  const listed = registry.projects.find((entry) => entry.name === name);
  if (listed) return listed;
  const folder = returning?.folder ?? (await freeFolder(join(context.root, PROJECTS), name));
  const entry = newEntry(context, name, repoPath, folder);
  registry.projects.push(entry);
  return entry;
}

interface Arrival {
  repoPath: string;
  wanted: string | undefined;
  isListed: (project: StudioProject) => boolean;
  recognize: Recognize;
}

/** Two clones have one history, so the path, the marker and the name choose among those that it fits. */
async function returningProject(
  context: StudioContext,
  projects: StudioProject[],
  { repoPath, wanted, isListed, recognize }: Arrival,
): Promise<StudioProject | undefined> {
  const marked = await markedName(repoPath);
  const hints = ({ name, repoPath: was }: StudioProject): number =>
    4 * Number(was === repoPath) + 2 * Number(name === marked) + Number(name === wanted);
  for (const project of projects.toSorted((a, b) => hints(b) - hints(a))) {
    const isAway = (await isGone(context, project)) || !isListed(project);
    if ((await recognize(project)) ?? (isAway && hints(project) > 0)) return project;
  }
  return undefined;
}
