import { loadPlan, type StoredPlan, type StreamId } from "@bmad/artifact-store";
import { openGit } from "@bmad/git";
import { gitHistory } from "@bmad/runner";
import { planOptions } from "../config/plan-options.js";
import type { Host } from "./host.js";
import type { LocatedStream } from "./locate-stream.js";
import { openProject, type Project } from "./project.js";
import { findStream } from "./stream.js";

export interface ProjectPlan extends StoredPlan {
  /** The folder that the plan's paths are relative to. */
  root: string;
  /** Whose plan it is, unless it is the project's own. */
  stream?: StreamId;
}

/** What an operation on a plan works with. It is resolved once, at the operation's start. */
export interface Context {
  host: Host;
  project: Project;
  stream: LocatedStream | undefined;
  stored: ProjectPlan;
}

/** For the named stream, or the one whose worktree this is, or else the project's own plan. */
export async function openContext(host: Host, streamName?: string): Promise<Context> {
  const project = await openProject(host);
  const stream = await findStream(host, project, streamName);
  return { host, project, stream, stored: await openPlan(host, project, stream) };
}

/** This can write: a stream's plan is first brought in step with its branch. */
async function openPlan(host: Host, project: Project, stream: LocatedStream | undefined): Promise<ProjectPlan> {
  if (!stream) return loadOwnPlan(host, project);
  return { ...(await stream.sync()), root: stream.record.folder, stream: stream.record };
}

/** The plan in the checkout, even in a stream's worktree: files that get committed must not depend on the stream. */
export async function loadOwnPlan(host: Host, { root, config }: Project): Promise<ProjectPlan> {
  const history = gitHistory(openGit(root, host.env), "HEAD");
  return { ...(await loadPlan(host.fs, root, { ...planOptions(config), history })), root };
}
