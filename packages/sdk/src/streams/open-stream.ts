import { join } from "node:path";
import type { StoredPlan, StreamId } from "@bmad/artifact-store";
import { ifExists } from "@bmad/core";
import type { Host } from "../host.js";
import type { Project } from "../project.js";
import type { LocatedStream } from "./locate-stream.js";

type Rooted = Pick<Project, "root">;

/** What an operation needs in order to work on a stream. */
export interface OpenStream {
  name: string;
  project: string;
  branch: string | null;
  worktree: string | null;
  /** The stream's folder in the store. */
  planRoot: string;
  /** In the repository, from the project's root. */
  evidenceFolder: string;
}

/** The active stream of that name; without a name, the one whose worktree the project is in, if any. */
export async function openStream(host: Host, project: Rooted, name?: string): Promise<OpenStream | undefined> {
  const found = await findStream(host, project, name);
  if (!found) return undefined;
  const { stream } = found;
  const { branch, worktree, folder: planRoot } = stream;
  const evidenceFolder = await found.evidenceFolder();
  return { name: stream.name, project: stream.project, branch, worktree, planRoot, evidenceFolder };
}

/** Marks as done in the store the stories whose evidence the stream's branch holds. */
export async function syncStream(host: Host, project: Project, { name }: Pick<OpenStream, "name">): Promise<void> {
  await loadStreamPlan(host, project, name);
}

/** The plan of the stream that `openStream` would choose, or of an archived one, in step with its branch. */
export async function loadStreamPlan(
  host: Host,
  project: Project,
  name?: string,
): Promise<(StoredPlan & { root: string; stream: StreamId }) | undefined> {
  const found = await findStream(host, project, name);
  return found && { ...(await found.loadPlan()), root: found.stream.folder, stream: found.stream };
}

/** Every reading command comes through here, so the store's code is loaded only if a stream may be meant. */
export async function findStream(host: Host, { root }: Rooted, name?: string): Promise<LocatedStream | undefined> {
  if (!(await mayMeanStream(host, root, name))) return undefined;
  return (await import("./locate-stream.js")).locateStream(host, root, name);
}

export async function mayMeanStream({ fs, home }: Host, root: string, name: string | undefined): Promise<boolean> {
  if (name !== undefined) return true;
  const [store, git] = await Promise.all(
    [join(home, ".bmad-studio"), join(root, ".git")].map((path) => ifExists(fs.stat(path))),
  );
  // In a worktree, `.git` is a file.
  return store !== undefined && !git?.isDirectory();
}
