import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { loadPlan } from "@bmad/artifact-store";
import { type FileChange, type Watcher, watchFiles } from "@bmad/artifact-store/watch";
import { isInside } from "@bmad/core";
import { findRepository } from "@bmad/git";
import type { OpenWorkspace } from "../context/workspace.js";
import { reportPlan, type WatchState } from "./plan-events.js";
import { watchRuns } from "./watch-runs.js";
import { onTheWayTo } from "./watched-paths.js";

/** Where a plan may yet appear, whatever the layout is now. */
const USUAL_FOLDERS = ["artifacts", "docs", "_bmad-output"];
const RESOURCE_FOLDERS = ["overrides", "bmad", "_bmad", ".bmad", ".claude/agents", ".claude/skills"];
const CONFIG_FILES = ["swarm.yaml", "swarm.lock"];
const BRANCHES = "refs/heads";
/** Files whose change may move any branch or worktree, without saying which. */
const GIT_STATE = /^(HEAD|packed-refs|reftable(\/tables\.list)?|worktrees(\/bmad-wt-[^/]+(\/gitdir)?)?)$/;

/** Watches a project's own repository: its plan, its configuration and resources, its branches and its runs. */
export async function watchRepo(
  state: WatchState,
  workspace: OpenWorkspace,
  onConfigChange: () => void,
): Promise<Watcher[]> {
  const { project, git } = workspace;
  const planFolders = await foldersOfPlan(state, workspace);

  const checkout = await watchFiles(project.repoPath, {
    include: onTheWayTo([...planFolders, ...RESOURCE_FOLDERS, ...CONFIG_FILES]),
    onError: state.onError,
    async onChanges(changes) {
      const under = (roots: string[]): FileChange[] =>
        changes.filter(({ path }) => roots.some((root) => isInside(path, root)));
      if (under(CONFIG_FILES).length > 0) onConfigChange();
      if (under([...RESOURCE_FOLDERS, ...CONFIG_FILES]).length > 0) {
        // An installation says which skills the next step names, and where the plan is.
        state.memo.forget(project.name);
        state.emit({ type: "resources:changed", payload: { projectId: project.name } });
        if (!isDeepStrictEqual(planFolders, await foldersOfPlan(state, workspace))) onConfigChange();
      }
      if (under(planFolders).length > 0) {
        await reportPlan(state, workspace, null, { files: under(planFolders), inRepo: true });
      }
    },
  });
  const repository = await findRepository(git).catch(() => undefined); // Without git, there are no branches to follow.
  if (!repository) return [checkout];
  const gitFolder = await watchFiles(repository.commonDir, {
    include: (path) => GIT_STATE.test(path) || (onTheWayTo([BRANCHES])(path) && !path.endsWith(".lock")),
    onError: state.onError,
    onChanges: (changes) =>
      reportBranches(
        state,
        workspace,
        changes.map(({ path }) => path),
      ),
  });
  return [checkout, gitFolder, await watchRuns(state, workspace)];
}

async function foldersOfPlan({ host }: WatchState, { project, planOptions }: OpenWorkspace): Promise<string[]> {
  const { layout } = await loadPlan(host.fs, project.repoPath, planOptions);
  const { documents, sprintStatus, stories, reviews, evidence, approvals } = layout;
  const files = [...Object.values(documents), sprintStatus].map((path) =>
    path.includes("/") ? posix.dirname(path) : path,
  );
  // Watching the project's root would mean watching the whole checkout.
  return [...USUAL_FOLDERS, ...files, stories, reviews, evidence, approvals].filter((path) => path && path !== ".");
}

/** A commit on a stream's branch may bring evidence, and so finish stories. */
async function reportBranches(state: WatchState, workspace: OpenWorkspace, paths: string[]): Promise<void> {
  const { studio, project } = workspace;
  for (const source of ["streams", "runs"] as const) state.memo.forget(project.name, source);
  state.emit({ type: "branches:changed", payload: { projectId: project.name } });
  const { streams } = await studio.streams.list({ project: project.name, status: "active" });
  const isPacked = paths.some((path) => /^(packed-refs|reftable)/.test(path));
  for (const stream of streams) {
    // A stream without a branch follows the checkout, but has nothing to follow before its first artifact.
    if (stream.branch === null ? stream.phase !== null : isPacked || paths.includes(`${BRANCHES}/${stream.branch}`)) {
      await reportPlan(state, workspace, stream, { files: [] });
    }
  }
}
