import { basename, dirname, join } from "node:path";
import { type Diagnostic, isBmadError, throwIfMachineFault, toDiagnostic } from "@bmad/core";
import { STREAM_FILE } from "./file-names.js";
import { ARCHIVE, PROJECTS, type StudioContext, subfolders } from "./layout.js";
import { readRecord } from "./record-file.js";
import { type Stream, streamSchema } from "./records.js";
import { type Registry, readRegistry } from "./registry.js";

export interface StreamFilter {
  project?: string;
  /** Both, if absent. */
  status?: Stream["status"];
}

export async function listStreams(
  context: StudioContext,
  { project, status }: StreamFilter = {},
): Promise<{ streams: Stream[]; diagnostics: Diagnostic[] }> {
  const parents = [join(context.root, PROJECTS), join(context.root, PROJECTS, ARCHIVE)];
  const folders = (await Promise.all(parents.map(subfolders))).flat();
  const damaged: Diagnostic[] = [];
  const read = await Promise.all(
    folders.map((folder) =>
      readStream(folder).catch((error: unknown) => {
        if (!isBmadError(error)) throw error;
        damaged.push(toDiagnostic(error, join(folder, STREAM_FILE)));
      }),
    ),
  );
  const found = read.filter((stream) => stream !== undefined);
  const streams = found
    .filter((stream) => stream.project === (project ?? stream.project) && stream.status === (status ?? stream.status))
    .sort((a, b) => compare(a.createdAt, b.createdAt) || compare(a.name, b.name));
  if (project === undefined) return { streams, diagnostics: damaged };

  const registry = (await readRegistry(context).catch(throwIfMachineFault)) ?? { projects: [] };
  const mayBeOurs = ({ file = "" }: Diagnostic): boolean =>
    isNamedAfter(dirname(file), project, registry) ||
    !registry.projects.some(({ name }) => isNamedAfter(dirname(file), name, registry));
  const diagnostics = [...damaged.filter(mayBeOurs), ...found.flatMap((each) => misfiled(each, project, registry))];
  return { streams, diagnostics };
}

export async function readStream(folder: string): Promise<Stream | undefined> {
  const record = await readRecord(join(folder, STREAM_FILE), streamSchema);
  return record && { ...record, folder };
}

/** A stream's folder begins with the name that its project had at the time. */
function isNamedAfter(folder: string, project: string, { renames = [] }: Registry): boolean {
  const names = renames.reduceRight(
    (known, { from, to }) => (known.includes(to) ? [...known, from] : known),
    [project],
  );
  return names.some((name) => basename(folder).startsWith(`${name}-`));
}

/**
 * Warns of a stream whose folder names this project while its record names another. The record decides, so a typo in it
 * would hide the stream silently.
 */
function misfiled({ folder, project: owner }: Stream, project: string, registry: Registry): Diagnostic[] {
  if (!basename(folder).startsWith(`${project}-`) || isNamedAfter(folder, owner, registry)) return [];
  const file = join(folder, STREAM_FILE);
  const message = `${file} says that its project is "${owner}", so it is not listed under "${project}".`;
  return [
    { code: "stream-misfiled", severity: "warning", message, file, hint: "Correct `project` there if it is wrong." },
  ];
}

export function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
