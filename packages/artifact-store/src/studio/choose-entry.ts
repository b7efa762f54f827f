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
  // A different repository is now at this path. The old project is unregistered, and gets its streams back if its own
  // repository is added again.
  registry.projects = registry.projects.filter((entry) => entry !== here);

  const isListed = ({ name }: StudioProject): boolean => registry.projects.some((entry) => entry.name === name);
  const returning = await returningProject(context, projects, { repoPath, wanted, isListed, recognize });
  const isFree = (name: string): boolean => !projects.some((project) => project.name === name);
  const name = wanted ?? returning?.name ?? (await firstFree(basename(repoPath).replace(/^[.\s]+/, ""), isFree));
  checkProjectName(name);

  // Streams are filed by project name. So an absent project that has this name is renamed, with its streams, or the new
  // project would inherit them.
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

/**
 * Clones share their history, so it may fit several projects. The path, the marker and the name then choose among
 * those.
 */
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
