import * as z from "zod";
import { entries } from "./entries.js";
import { createTask, type PlanTask } from "./task.js";

export const factors = ["scope", "clarity", "risk", "codebase", "dependencies"] as const;

const level = (description: string) => z.enum(["low", "medium", "high"]).describe(description);

/** The orchestrator's judgement of a request. In every factor, `high` means more complex. */
export const ratingSchema = z.object({
  entry: z.enum(entries),
  scope: level("low: one small change. high: a whole product."),
  clarity: level("The complexity that comes from vagueness. low: precisely stated. high: only a notion."),
  risk: level("low: well-trodden techniques. high: nobody here has done this."),
  codebase: level("low: little or no code yet. high: large and tangled."),
  dependencies: level("low: stands alone. high: relies on several outside systems."),
  ui: z.boolean().default(false).describe("Whether it needs new screens."),
  reason: z.string().default("").describe("One or two sentences."),
});

export type Rating = z.output<typeof ratingSchema>;

/** The only task of a run until its request is rated. */
export function ratingTask(): PlanTask {
  const task = { id: "rating", title: "Rate the request", agent: "orchestrator", blockedBy: [] };
  return createTask({ ...task, kind: "rating", phase: "exploration" });
}
