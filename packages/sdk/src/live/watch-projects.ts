import type { StudioProject } from "@bmad/artifact-store";
import { type StudioChange, type Watcher, watchFiles, watchStudio } from "@bmad/artifact-store/watch";
import { isBmadError } from "@bmad/core";
import { preparedFor } from "@bmad/streams";
import pLimit from "p-limit";
import type { Host } from "../context/host.js";
import type { ProjectEvent } from "../context/store/events.js";
import type { Memo } from "../context/store/memo.js";
import { type OpenWorkspace, repoExists, studioOf, workspaceOf } from "../context/workspace.js";
import { identityOf } from "./identity.js";
import { createMemo, keyOf } from "./memo.js";
import { learnPlan, reportPlan, type WatchState } from "./plan-events.js";
import { watchRepo } from "./watch-repo.js";
import { onTheWayTo } from "./watched-paths.js";

export interface WatchProjectsOptions {
  onEvent: (event: ProjectEvent) => void;
  /** Watching goes on after an error. */
  onError: (error: unknown) => void;
}

export interface ProjectsWatcher extends Watcher {
  /** For the operations that take one. It forgets whatever a change makes untrue. */
  memo: Memo;
}

interface Followed {
  workspace: OpenWorkspace;
  identity: string;
  /** Empty unless its repository is being watched. */
  watchers: Watcher[];
}

const IDENTITY_PULSE_MS = 1000;

/** Reports what any process or editor changes in the store, and in the repositories that it lists. */
export async function watchProjects(
  host: Host,
  { onEvent: emit, onError: report }: WatchProjectsOptions,
): Promise<ProjectsWatcher> {
  const studio = studioOf(host);
  const followed = new Map<string, Followed>();
  const memo = createMemo((project) => Boolean(followed.get(project)?.watchers.length));
  const state: WatchState = { host, memo, phases: new Map(), emit, onError };
  const serially = pLimit(1);
  let learning = Promise.resolve();
  let closed = false;

  function onError(error: unknown): void {
    // It was removed or renamed while we read it, which has an event of its own.
    if (isBmadError(error, "project-not-found")) return;
    if (isBmadError(error)) {
      emit({ type: "store:problem", payload: { code: error.code, message: error.message, hint: error.hint } });
    }
    report(error);
  }

  async function unfollow(name: string): Promise<void> {
    const watchers = followed.get(name)?.watchers ?? [];
    followed.delete(name);
    await Promise.all(watchers.map((watcher) => watcher.close()));
    state.memo.forget(name);
  }

  async function follow(project: StudioProject): Promise<void> {
    await unfollow(project.name);
    if (closed) return;
    const identity = await identityOf(project.repoPath);
    const entry: Followed = { workspace: await workspaceOf(host, project), identity, watchers: [] };
    followed.set(project.name, entry);
    if (await repoExists(host, project)) {
      entry.watchers = await watchRepo(state, entry.workspace, () => reconfigure(project));
    }
    await learnPlan(state, entry.workspace, null);
    learning = learning.then(() => learnProject(entry.workspace)).catch(onError);
  }

  function reconfigure(project: StudioProject): void {
    serially(async () => {
      if (followed.has(project.name)) {
        await onChange({ type: "project:updated", project: await studio.projects.get(project.name) });
      }
    }).catch(onError);
  }

  async function findReplaced(): Promise<void> {
    for (const { workspace, identity } of followed.values()) {
      if ((await identityOf(workspace.project.repoPath)) !== identity) reconfigure(workspace.project);
    }
  }

  /** `~/.bmad/` holds settings and resources for every project. */
  function onUserChange(): void {
    for (const { workspace } of followed.values()) reconfigure(workspace.project);
  }

  async function learnProject(workspace: OpenWorkspace): Promise<void> {
    const { streams } = await studio.streams.list({ project: workspace.project.name, status: "active" });
    const prepared = preparedFor(workspace, streams);
    for (const stream of streams) {
      if (closed || followed.get(workspace.project.name)?.workspace !== workspace) return;
      await learnPlan(state, prepared, stream);
    }
  }

  async function onChange(change: StudioChange): Promise<void> {
    if (change.type === "settings") return emit({ type: "settings:updated", payload: {} });
    if (change.type === "artifacts") {
      const workspace = followed.get(change.project)?.workspace;
      return workspace && reportPlan(state, workspace, change.stream, change);
    }
    if ("project" in change) {
      await (change.type === "project:removed" ? unfollow(change.project.name) : follow(change.project));
      return emit({ type: change.type, payload: { projectId: change.project.name } });
    }
    const { project: projectId, name, outcome = null } = change.stream;
    const place = { projectId, streamId: name };
    if (change.type === "stream:created") state.phases.set(keyOf(change.stream), change.stream.phase);
    if (change.type === "stream:updated") {
      // The phase has an event of its own, and `pending` only marks an operation that has not finished.
      const { phase: _copy, pending: _intent, ...changes } = change.changes;
      if (Object.keys(changes).length === 0) return;
      emit({ type: change.type, payload: { ...place, changes } });
    } else if (change.type === "stream:created") emit({ type: change.type, payload: { ...place, name } });
    else if (change.type === "stream:archived") emit({ type: change.type, payload: { ...place, outcome } });
    else emit({ type: change.type, payload: place });
    state.memo.forget(projectId, change.stream);
  }

  const store = await watchStudio(studio, { onChange: (change) => serially(() => onChange(change)), onError });
  await serially(async () => {
    for (const project of (await studio.projects.list()).projects) await follow(project).catch(onError);
  }).catch(onError);

  const user = await watchFiles(host.home, {
    include: onTheWayTo([".bmad"]),
    onChanges: onUserChange,
    onError,
  });
  const pulse = setInterval(() => {
    if (serially.activeCount === 0) serially(findReplaced).catch(onError);
  }, IDENTITY_PULSE_MS);

  return {
    memo,
    async close(): Promise<void> {
      closed = true;
      clearInterval(pulse);
      await Promise.all([store.close(), user.close()]);
      await serially(() => Promise.all([...followed.keys()].map(unfollow)));
      await learning;
    },
  };
}
