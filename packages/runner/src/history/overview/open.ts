import { listSome, plainLine } from "@bmad/core";
import { isUnfinished } from "@bmad/documents";
import { staleStories } from "@bmad/gates";
import { warningsOf } from "../report.js";
import type { TaskView } from "../view.js";
import type { OverviewItem, Product } from "./model.js";
import type { Remark } from "./remarks.js";

const NAMED_STORIES = 12;

export function stillOpen(product: Product): OverviewItem[] {
  const { stored, runs, remarks } = product;
  const tasks = unfinishedTasks(product);
  const failed = tasks.filter(({ state }) => state === "failed");
  const defects = remarks.filter(({ kind }) => kind === "defect").map(describeRemark);
  const stale = [...staleStories(stored)].map(([story, why]) => ({
    text: `Story ${story} is stale: ${why}. To build it again`,
    command: "bmad-swarm run --stale",
    state: "stale",
    story,
  }));
  const warnings = runs
    .slice(0, 1)
    .flatMap((run) => warningsOf(run).map((text) => ({ text, state: "warning", run: run.id })));
  return [
    ...failed.map(describeFailure),
    ...defects.filter(({ state }) => state !== "info"),
    ...stale,
    ...notBuilt(product, tasks),
    ...warnings,
    ...defects.filter(({ state }) => state === "info"),
  ];
}

export function describeRemark({ text, severity, by, story, run, kind }: Remark): OverviewItem {
  const isMinor = severity.toLowerCase() === "low";
  const from = `${kind === "defect" ? `${severity}, ` : ""}from ${by.join(" and ")}`;
  return {
    text: `${story ? `Story ${story}: ` : ""}${text} (${from})`,
    state: isMinor ? "info" : "warning",
    story,
    run,
  };
}

type TaskOfRun = TaskView & { run: string };

/** Those of the last run, and for each story that is still not built, that of the last run to take it on. */
function unfinishedTasks({ runs, stored }: Product): TaskOfRun[] {
  const unfinished = new Set(stored.plan.stories.filter(isUnfinished).map(({ id }) => id));
  const latest = new Map<string, TaskOfRun>();
  for (const [index, { id: run, tasks }] of runs.entries()) {
    for (const task of tasks) {
      const isWanted = task.story && !task.rebuilds ? unfinished.has(task.story) : index === 0;
      if (isWanted && !latest.has(task.id)) latest.set(task.id, { ...task, run });
    }
  }
  return [...latest.values()].filter(({ state }) => state !== "done");
}

function describeFailure({
  id,
  label,
  story,
  run,
  setbacks,
  branch,
  attempts,
  cancelled,
  acceptance,
}: TaskOfRun): OverviewItem {
  const kept = branch ? [`Its work is on branch ${branch}.`] : [];
  if (cancelled) return { text: `${label} was cancelled`, details: kept, state: "cancelled", story, run };
  const failing = acceptance?.groups.flatMap((group) => (group.verdict === "failed" ? group.label : [])) ?? [];
  const details = [
    setbacks.at(-1)?.reason ?? "",
    ...(failing.length > 0 ? [`Scenarios fail for ${listSome(failing, NAMED_STORIES)}.`] : []),
    [...kept, `See \`bmad-swarm logs ${id} --run ${run}\`.`].join(" "),
  ];
  return { text: `${label} failed, at attempt ${attempts}`, details, state: "failed", story, run };
}

function notBuilt({ stored, runs }: Product, tasks: readonly TaskOfRun[]): OverviewItem[] {
  const states = new Map(
    tasks.filter(({ state }) => state !== "pending" && state !== "ready").map(({ story, state }) => [story, state]),
  );
  const stories = stored.plan.stories.filter(isUnfinished);
  const inState = (state: string | undefined): string[] =>
    stories.filter(({ id }) => states.get(id) === state).map(({ id }) => id);
  const others = tasks.filter(({ story, rebuilds, state }) => (!story || rebuilds) && state !== "failed");
  const [run] = runs;
  const lines: [state: string, lead: string, names: string[]][] = [
    ["running", "Being built", inState("running")],
    ["blocked", "Blocked by a failure", inState("blocked")],
    ["pending", "Not done yet", [...inState("waiting"), ...inState(undefined)]],
    ["pending", "Not finished", others.map(({ label }) => `"${plainLine(label)}"`)],
  ];
  return lines.flatMap(([state, lead, names]) =>
    names.length > 0
      ? { text: `${lead}: ${listSome(names, NAMED_STORIES)}`, state, run: state === "running" ? run?.id : undefined }
      : [],
  );
}
