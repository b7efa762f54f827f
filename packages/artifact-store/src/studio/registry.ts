import { realpath, stat } from "node:fs/promises";
import { basename, join, relative, resolve, sep } from "node:path";
import { BmadError, ifExists, suggest } from "@bmad/core";
import type * as z from "zod";
import { PROJECTS, REGISTRY_FILE, type StudioContext } from "./layout.js";
import { markedName } from "./marker.js";
import { readRecord, writeRecord } from "./record-file.js";
import { registrySchema } from "./records.js";

export type Registry = z.output<typeof registrySchema>;
export type Entry = Registry["projects"][number];

export async function readRegistry({ root }: StudioContext): Promise<Registry> {
  return (await readRecord(join(root, REGISTRY_FILE), registrySchema)) ?? { projects: [] };
}

export function writeRegistry({ root }: StudioContext, registry: Registry): Promise<void> {
  return writeRecord(join(root, REGISTRY_FILE), registry);
}

export function newEntry({ home }: StudioContext, name: string, repoPath: string, folder: string): Entry {
  return { name, repoPath, storePath: ["~", ...relative(home, folder).split(sep)].join("/") };
}

export function entryNamed({ projects }: Registry, name: string): Entry {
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

export async function entryAt(
  context: StudioContext,
  { projects }: Registry,
  path: string,
): Promise<Entry | undefined> {
  const wanted = (await ifExists(realpath(path))) ?? path;
  const paths = await Promise.all(projects.map(({ repoPath }) => ifExists(realpath(expand(context, repoPath)))));
  return projects[paths.indexOf(wanted)];
}

/** The entry of the repository at `path`, even if that has moved. */
export async function entryFor(context: StudioContext, registry: Registry, path: string): Promise<Entry | undefined> {
  return (await entryAt(context, registry, path)) ?? movedEntry(context, registry, path);
}

/** The marker travels with a repository. If the place that it came from still exists, this one is a copy. */
async function movedEntry(context: StudioContext, { projects }: Registry, path: string): Promise<Entry | undefined> {
  const name = await markedName(path);
  const entry = projects.find((project) => project.name === name);
  return entry && (await isGone(context, entry)) ? entry : undefined;
}

export async function isGone(context: StudioContext, entry: { repoPath: string }): Promise<boolean> {
  return !(await ifExists(stat(expand(context, entry.repoPath))));
}

/** Only the last part of `storePath` counts, so that a store copied from another home folder still opens. */
export function folderOf({ root }: StudioContext, entry: Entry): string {
  return join(root, PROJECTS, basename(resolve(root, entry.storePath ?? entry.name)));
}

export function expand({ home }: StudioContext, path: string): string {
  return resolve(home, path.replace(/^~(\/|$)/, "./"));
}

export function alreadyRegistered({ name, repoPath }: Entry): BmadError {
  return new BmadError("project-exists", `${repoPath} is already registered as "${name}".`, {
    kind: "conflict",
    hint: "Use that project, or rename it.",
  });
}
