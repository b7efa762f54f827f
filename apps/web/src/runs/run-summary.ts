import type { RunSummary } from "@bmad/sdk";
import { count } from "../ui/format.js";

export function runTitle({ request, stories }: RunSummary): string {
  return request ?? (stories.length > 0 ? `Build ${count(stories.length, "story", "stories")}` : "Finish the plan");
}

export function storyTally({ stories }: RunSummary): { done: number; total: number } {
  return { done: stories.filter(({ status }) => status === "done").length, total: stories.length };
}
