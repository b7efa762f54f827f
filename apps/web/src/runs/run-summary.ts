import { counted } from "@bmad/core";
import type { RunSummary, TaskView } from "@bmad/sdk";
import { cost } from "../ui/format.js";

export function runTitle({ request, stories }: RunSummary): string {
  return request ?? (stories.length > 0 ? `Build ${counted(stories.length, "story", "stories")}` : "Finish the plan");
}

export function storyTally({ stories }: RunSummary): { done: number; total: number } {
  return { done: stories.filter(({ status }) => status === "done").length, total: stories.length };
}

export function costOf({ costUsd, unpriced = [] }: RunSummary, unknown?: string): string {
  return cost(costUsd, unpriced.length > 0, unknown);
}

export function taskCost({ unpriced = [] }: RunSummary, { costUsd, startedAt }: TaskView): string {
  return cost(costUsd, unpriced.length > 0 && costUsd === 0 && Boolean(startedAt));
}

/** A budget that is spent would stop the run at once, so as much again is offered on top of what was spent. */
export function budgetToResume({ budgetUsd, costUsd }: RunSummary): number | null {
  if (budgetUsd === null || costUsd < budgetUsd) return budgetUsd;
  return budgetUsd > 0 ? Math.ceil(Math.round((costUsd + budgetUsd) * 1e4) / 100) / 100 : null;
}
