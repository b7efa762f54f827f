import type { RunSummary } from "@bmad/sdk";
import { count, money } from "../ui/format.js";

export function runTitle({ request, stories }: RunSummary): string {
  return request ?? (stories.length > 0 ? `Build ${count(stories.length, "story", "stories")}` : "Finish the plan");
}

export function storyTally({ stories }: RunSummary): { done: number; total: number } {
  return { done: stories.filter(({ status }) => status === "done").length, total: stories.length };
}

/** Some agents report no cost, which is not the same as none. */
export function costOf({ costUsd, unpriced = [] }: RunSummary): string {
  if (unpriced.length === 0) return money(costUsd);
  return costUsd > 0 ? `${money(costUsd)} + not reported` : "Not reported";
}
