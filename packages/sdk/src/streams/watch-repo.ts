import { posix } from "node:path";
import { loadPlan } from "@bmad/artifact-store";
import { type FileChange, type Watcher, watchFiles } from "@bmad/artifact-store/watch";
import { findRepository } from "@bmad/git";
import { type Live, reportPlan } from "./plan-events.js";
import { watchRuns } from "./watch-runs.js";
import { isUnder, onTheWayTo } from "./watched-paths.js";
import type { OpenWorkspace } from "./workspace.js";

/** Where a plan may yet appear, whatever the layout is now. */
const USUAL_FOLDERS = ["artifacts", "docs", "_bmad-output"];
const RESOURCE_FOLDERS = ["overrides", "bmad", "_bmad", ".bmad", ".claude/agents", ".claude/skills"];
const CONFIG_FILES = ["swarm.yaml", "swarm.lock"];
const BRANCHES = "refs/heads";

/** Watches a project's own repository: its plan, its configuration and resources, its branches and its runs. */
export async function watchRepo(live: Live, workspace: OpenWorkspace, onConfigChange: () => void): Promise<Watcher[]> {
  const { project, git } = workspace;
  const { layout } = await loadPlan(live.host.fs, project.repoPath, workspace.planOptions);
  const { documents, sprintStatus, stories, reviews, evidence, approvals } = layout;
  const files = [...Object.values(documents), sprintStatus].map((path) =>
    path.includes("/") ? posix.dirname(path) : path,
  );
  const planFolders = [...USUAL_FOLDERS, ...files, stories, reviews, evidence, approvals];

  const checkout = await watchFiles(project.repoPath, {
    include: onTheWayTo([...planFolders, ...RESOURCE_FOLDERS, ...CONFIG_FILES]),
    onError: live.onError,
    async onChanges(changes) {
      const under = (roots: string[]): FileChange[] =>
        changes.filter(({ path }) => roots.some((root) => isUnder(root, path)));
      if (under(CONFIG_FILES).length > 0) onConfigChange();
      if (under([...RESOURCE_FOLDERS, ...CONFIG_FILES]).length > 0) {
        live.emit({ type: "resources:changed", payload: { projectId: project.name } });
      }
      if (under(planFolders).length > 0) {
        await reportPlan(live, workspace, null, { files: under(planFolders), inRepo: true });
      }
    },
  });
  const repository = await findRepository(git).catch(() => undefined); // Without git, there are no branches to follow.
  if (!repository) return [checkout];
  const gitFolder = await watchFiles(repository.commonDir, {
    include: (path) => onTheWayTo([BRANCHES])(path) && !path.endsWith(".lock"),
    onError: live.onError,
    onChanges: (changes) =>
      reportBranches(
        live,
        workspace,
        changes.map(({ path }) => posix.relative(BRANCHES, path)),
      ),
  });
  return [checkout, gitFolder, await watchRuns(live, workspace)];
}

/** A commit on a stream's branch may bring evidence, and so finish stories. */
async function reportBranches(live: Live, workspace: OpenWorkspace, branches: string[]): Promise<void> {
  const { studio, project } = workspace;
  for (const source of ["streams", "runs"] as const) live.memo.forget(project.name, source);
  live.emit({ type: "branches:changed", payload: { projectId: project.name } });
  const { streams } = await studio.streams.list({ project: project.name, status: "active" });
  for (const stream of streams) {
    if (stream.branch !== null && branches.includes(stream.branch)) {
      await reportPlan(live, workspace, stream, { files: [] });
    }
  }
}
