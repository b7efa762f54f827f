import { listSome } from "@bmad/core";
import { isUnfinished } from "@bmad/documents";
import { leftOutStories } from "@bmad/planner";
import type { Decision } from "../../engine/events.js";
import type { RunView } from "../view.js";
import type { OverviewItem, Product } from "./model.js";

export function needsYou(product: Product): OverviewItem[] {
  const [run] = product.runs;
  const ofRun = run ? [...run.decisions.map(describeDecision), ...goingOn(run, product), ...taking(run, product)] : [];
  return [...ofRun.map((item) => ({ ...item, run: run?.id })), ...heldStories(product)];
}

export function describeDecision({ id, kind, question, options, path }: Decision): OverviewItem {
  const details = [
    ...(path ? [`Read it, and edit it if you like: ${path}`] : []),
    ...options.map((option, index) => `${index + 1}. ${option}`),
    `bmad-swarm decide ${id} ${kind === "question" ? "--choose <answer>" : '--approve, or --feedback "…"'}`,
  ];
  return { text: `${id}: ${question}`, state: "waiting", details };
}

function goingOn(run: RunView, { stored, hasNewer }: Product): OverviewItem[] {
  const { id, status, decisions, tasks, costUsd, budgetUsd, pullRequest, reason } = run;
  if (status === "done" || status === "running" || pullRequest?.state) return [];
  const unfinished = new Set(stored.plan.stories.filter(isUnfinished).map((story) => story.id));
  const left = tasks.filter(({ state, story }) => state !== "done" && story !== undefined);
  // The user has since built by hand all that it had left.
  if (left.length > 0 && left.every(({ story = "", rebuilds }) => !rebuilds && !unfinished.has(story))) return [];
  const isOverBudget = status === "waiting" && decisions.length === 0 && costUsd >= (budgetUsd ?? Infinity);
  const flag = isOverBudget ? " --budget <usd>" : tasks.some(({ state }) => state === "failed") ? " --retry" : "";
  const command = `bmad-swarm resume${hasNewer ? ` ${id}` : ""}${flag}${pullRequest ? " --pr" : ""}`;
  if (decisions.length > 0) return [{ text: "Then go on with", command, state: "waiting" }];
  // A task's failure is told in full in the next section.
  const why =
    reason && !/^(Task \S+|\d+ tasks) failed\./.test(reason) ? reason.split("\n")[0] : "It has tasks that failed.";
  return [{ text: `The last run stopped short. ${why} To go on`, command, state: "waiting" }];
}

function taking({ status, branch, base }: RunView, { waiting, built, runs }: Product): OverviewItem[] {
  if (!waiting || status === "running") return [];
  if (waiting.pushed) return [{ text: waiting.message, state: "unmerged" }];
  const hasWork = built.some(({ run }) => runs.some((each) => each.id === run && each.branch === branch));
  if (status !== "done" && !hasWork) return [];
  const text = `The work is on branch ${branch}. To take it${base ? ` into ${base}` : ""}`;
  return [{ text, command: `git merge ${branch}`, state: "unmerged" }];
}

/** A line for each reason, since one habit of a plan often holds many stories. */
function heldStories({ stored: { plan, proposedDependencies: proposed } }: Product): OverviewItem[] {
  const held = leftOutStories(plan, { proposed }).filter(({ cause }) => cause !== "dependency");
  const firsts = held.filter((story) => held.find(({ reason }) => reason === story.reason) === story);
  return firsts.map(({ id, reason, file, line }) => ({
    text: `On hold: story ${listSome(held.flatMap((each) => (each.reason === reason ? each.id : [])))}`,
    details: [`${reason} (${file}:${line})`, `To go on with one as it is, name it: \`bmad-swarm run --story ${id}\`.`],
    state: "waiting",
    story: id,
  }));
}
