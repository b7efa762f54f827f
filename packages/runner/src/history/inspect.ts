import { BmadError, suggest } from "@bmad/core";
import { diff } from "@bmad/git";
import { type PlanTask, storyTaskId } from "@bmad/planner";
import { type RunState, recordOf } from "../engine/state.js";
import { loadFiles } from "../executor/job-files.js";
import { type LogEntry, loadLog } from "../executor/logs.js";
import { filesFolder, runFolder, runsFolder } from "../paths.js";
import { filesAt, loadPlanFor } from "../plan/load.js";
import type { Repo } from "../repo.js";
import { withLaterEvents } from "./later-events.js";
import { liveDiff } from "./live-diff.js";
import { renderReport } from "./report.js";
import { findRun, loadRun, loadRuns, type RunChoice, viewRun } from "./runs.js";
import type { RunView } from "./view.js";

export async function inspectRun(repo: Repo, choice: RunChoice): Promise<RunView> {
  const state = await loadRun(repo, choice);
  const view = await viewRun(repo, state);
  const latest = view.status === "running" ? state : await findRun(repo, ({ spec }) => spec.branch === view.branch);
  return withLaterEvents(repo, state, view, (latest ?? state).spec.id);
}

/** Newest first. */
export async function inspectRuns(repo: Repo, stream?: string): Promise<RunView[]> {
  const views: RunView[] = [];
  for await (const state of loadRuns(repo)) {
    const { id, branch, stream: own } = state.spec;
    if (stream !== undefined && own?.name !== stream) continue;
    const latest = views.find((view) => view.branch === branch)?.id ?? id;
    views.push(await withLaterEvents(repo, state, await viewRun(repo, state), latest));
  }
  return views;
}

function taskNamed({ tasks, spec }: RunState, name: string): PlanTask {
  const task = tasks.find(({ id }) => id === name || id === storyTaskId(name));
  if (task) return task;
  const ids = tasks.map(({ id }) => id);
  const near = suggest(name, ids);
  throw new BmadError("unknown-task", `Run ${spec.id} has no task ${name}.`, {
    hint: `Try one of: ${(near.length > 0 ? near : ids.slice(0, 10)).join(", ")}.`,
    kind: "not-found",
  });
}

/** What agents said and did, and what commands printed: for one task, or for all. */
export async function inspectLogs(
  repo: Repo,
  choice: RunChoice,
  task?: string,
): Promise<{ id: string; entries: LogEntry[] }> {
  const state = await loadRun(repo, choice);
  const { id } = state.spec;
  const logs: LogEntry[][] = [];
  for (const each of task === undefined ? state.tasks : [taskNamed(state, task)]) {
    logs.push(await loadLog(runFolder(repo, id), each.id));
  }
  return { id, entries: logs.flat() };
}

/** What a task has changed so far or, once it is merged, what it added to the run's branch. */
export async function inspectDiff(repo: Repo, choice: RunChoice, name: string): Promise<string> {
  const state = await loadRun(repo, choice);
  const task = taskNamed(state, name);
  const { work, landing } = recordOf(state, task.id);
  if (landing && state.progress[task.id] === "done") return diff(repo.git, `${landing}^`, landing);
  return (await liveDiff(repo, state, task.id)) ?? (work ? diff(repo.git, work.base, work.commit) : "");
}

/** A picture or a trace, in base64. */
export async function inspectFile(repo: Repo, choice: RunChoice, name: string): Promise<string> {
  const { id } = (await loadRun(repo, choice)).spec;
  const [content] = Object.values(await loadFiles(filesFolder(repo, id), [name]));
  if (content !== undefined) return content;
  const hint = "Pictures and traces are kept only on the machine that made the run.";
  throw new BmadError("unknown-file", `Run ${id} has no file ${name}.`, { hint, kind: "not-found" });
}

/** A report on a run, and on the earlier ones whose work is on the same branch. */
export async function reportRun(repo: Repo, choice: RunChoice): Promise<{ id: string; markdown: string }> {
  const state = await loadRun(repo, choice);
  const { spec } = state;
  const views = (await inspectRuns(repo)).filter(({ id, branch }) => branch === spec.branch && id <= spec.id);
  const landed = Object.entries(state.records).filter(([id, { landing }]) => landing && state.progress[id] === "done");
  const latest = landed
    .toSorted(([, a], [, b]) => (a.endedAt ?? "").localeCompare(b.endedAt ?? ""))
    .at(-1)?.[1].landing;
  const { plan } = await loadPlanFor(await filesAt(repo, latest ?? spec.start), spec);
  return { id: spec.id, markdown: renderReport(views, plan, runsFolder(repo)) };
}
