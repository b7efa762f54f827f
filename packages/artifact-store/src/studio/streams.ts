import { mkdir, rename, rm, rmdir, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { BmadError, errorCode, ifExists, suggest } from "@bmad/core";
import { BASE_FILE, baseSchema } from "./base.js";
import { STREAM_FILE } from "./file-names.js";
import { ARCHIVE, changing, freeFolder, PROJECTS, type StudioContext } from "./layout.js";
import { checkStreamName, firstFree } from "./names.js";
import { getProject } from "./projects.js";
import { readRecord, writeRecord } from "./record-file.js";
import { type Stream, type StreamChoice, type StreamId, type StreamRecord, streamSchema } from "./records.js";
import { compare, listStreams, readStream } from "./stream-list.js";

/** A field given as `undefined` is removed. */
export type StreamChanges = Partial<Omit<StreamRecord, "name" | "project" | "createdAt" | "updatedAt">>;

export interface NewStream extends StreamId, Omit<StreamChanges, "status"> {
  /** The fingerprint of each of the trunk's requirements, by id. */
  base?: Record<string, string>;
  /** Those of the trunk that the stream's agents should know, by path from the project's root. */
  documents?: string[];
}

/** What names this stream and no other. An archived one's name may be used again, so it gets its time of creation too. */
export function streamRef({ name, status, createdAt }: StreamRecord): string {
  return status === "active" ? name : `${name}@${digitsOf(createdAt)}`;
}

/** By name alone: the active stream, or else the one that was archived last. */
export async function findStream(context: StudioContext, choice: StreamChoice): Promise<Stream | undefined> {
  const { project, createdAt } = choice;
  const [, name = choice.name, created = createdAt] = /^(.+)@(\d*)$/.exec(choice.name) ?? [];
  const isMeant = (stream: Stream): boolean =>
    stream.project === project &&
    stream.name === name &&
    (created === undefined || digitsOf(created) === digitsOf(stream.createdAt));
  const usualName = `${project}-${name}`;
  // The name may come from a URL, and must not steer the path.
  const usual =
    /[/\\\0]/.test(usualName) || Buffer.byteLength(usualName) > 255
      ? undefined
      : await readStream(join(context.root, PROJECTS, usualName));
  if (usual?.status === "active" && isMeant(usual)) return usual;
  const namesakes = (await listStreams(context, { project })).streams
    .filter(isMeant)
    .sort((a, b) => compare(a.archivedAt ?? "", b.archivedAt ?? ""));
  return namesakes.find(({ status }) => status === "active") ?? namesakes.at(-1);
}

function digitsOf(time: string): string {
  return time.replace(/\D/g, "");
}

export async function getStream(context: StudioContext, id: StreamChoice): Promise<Stream> {
  const stream = await findStream(context, id);
  if (stream) return stream;
  const { streams, diagnostics } = await listStreams(context, { project: id.project });
  const [likely] = suggest(
    id.name,
    streams.map(({ name }) => name),
  );
  const advice = likely ? `Did you mean "${likely}"?` : "`bmad-swarm stream list` shows the streams.";
  throw new BmadError("stream-not-found", `The project "${id.project}" has no stream called "${id.name}".`, {
    kind: "not-found",
    hint: [advice, ...diagnostics.map(({ message }) => message)].join(" "),
  });
}

export async function createStream(
  context: StudioContext,
  { base, documents, project, name, ...fields }: NewStream,
): Promise<Stream> {
  checkStreamName(name);
  return changing(context, async () => {
    await getProject(context, project);
    await findStream(context, { project, name }); // Throws if the stream's usual folder is damaged.
    await checkNameIsFree(context, { project, name });
    const folder = await freeFolder(join(context.root, PROJECTS), `${project}-${name}`);
    const now = context.now().toISOString();
    const defaults = { type: "full", phase: null, branch: null, worktree: null };
    const record: StreamRecord = {
      name,
      project,
      status: "active",
      ...defaults,
      ...fields,
      createdAt: now,
      updatedAt: now,
    };
    await writeRecord(join(folder, BASE_FILE), { requirements: base ?? {}, documents });
    await writeRecord(join(folder, STREAM_FILE), record);
    return { ...record, folder };
  });
}

export function updateStream(context: StudioContext, id: StreamChoice, changes: StreamChanges): Promise<Stream> {
  return changing(context, async () => {
    const { folder, ...stored } = await getStream(context, id);
    if (changes.status === "active" && stored.status !== "active") await checkNameIsFree(context, stored);
    const record = streamSchema.parse({ ...stored, ...changes, updatedAt: context.now().toISOString() });
    await writeRecord(join(folder, STREAM_FILE), record);
    return { ...record, folder: changes.status ? await moveToItsPlace(context, record, folder) : folder };
  });
}

export function discardStream(context: StudioContext, id: StreamChoice): Promise<void> {
  return changing(context, async () => {
    const { folder } = await getStream(context, id);
    await rm(join(folder, STREAM_FILE));
    await rm(join(folder, BASE_FILE), { force: true });
    await rmdir(folder).catch((error: unknown) => {
      if (errorCode(error) !== "ENOTEMPTY") throw error;
    });
  });
}

export async function readBase({ folder }: Stream): Promise<Record<string, string> | undefined> {
  return (await readRecord(join(folder, BASE_FILE), baseSchema()))?.requirements;
}

async function moveToItsPlace({ root }: StudioContext, record: StreamRecord, folder: string): Promise<string> {
  const parent = record.status === "archived" ? join(root, PROJECTS, ARCHIVE) : join(root, PROJECTS);
  if (dirname(folder) === parent) return folder;
  const name = await firstFree(
    `${record.project}-${record.name}`,
    async (free) => !(await ifExists(stat(join(parent, free)))),
  );
  await mkdir(parent, { recursive: true });
  await rename(folder, join(parent, name));
  return join(parent, name);
}

/** Letter case does not count, since branches that differ only by it clash on some file systems. */
async function checkNameIsFree(context: StudioContext, { project, name }: StreamId): Promise<void> {
  const { streams } = await listStreams(context, { project, status: "active" });
  const holder = streams.find((stream) => stream.name.toLowerCase() === name.toLowerCase());
  if (!holder) return;
  throw new BmadError("stream-exists", `The project "${project}" already has a stream called "${holder.name}".`, {
    kind: "conflict",
    hint: "Choose another name, or archive that stream first.",
  });
}
