import * as z from "zod";
import { entries } from "./entries.js";
import { createTask, type PlanTask } from "./task.js";

export const factors = ["scope", "clarity", "risk", "codebase", "dependencies"] as const;

const level = (description: string) => z.enum(["low", "medium", "high"]).describe(description);

const vagueness = level("low: it says exactly what is wanted. high: it is only a notion.");

/** What the orchestrator is asked. In every factor, `high` means harder. */
export const ratingAnswerSchema = z.object({
  entry: z.enum(entries),
  scope: level(
    "How much is asked for. low: up to three stories. medium: one epic. high: several epics, or a whole product.",
  ),
  vagueness: vagueness.default("medium"),
  risk: level("low: well-trodden techniques. high: nobody here has done this, or a mistake loses data or money."),
  codebase: level("How much code there is already. low: little or none. high: a great deal."),
  dependencies: level("Outside systems that it brings in. low: none. high: several."),
  ui: z.boolean().default(false).describe("Whether it needs new screens."),
  reason: z.string().default("").describe("One or two sentences."),
});

/** The orchestrator's judgement of a request. Despite its name, `clarity` is the vagueness: `low` means precise. */
export const ratingSchema = ratingAnswerSchema.omit({ vagueness: true }).extend({ clarity: vagueness });

export type Rating = z.output<typeof ratingSchema>;

/** From an answer to a rating. An answer may give `clarity` in place of `vagueness`, on the same scale. */
export const ratingFromAnswer = ratingAnswerSchema
  .extend({ vagueness: vagueness.optional(), clarity: vagueness.default("medium") })
  .transform(({ vagueness, ...rest }): Rating => ({ ...rest, clarity: vagueness ?? rest.clarity }));

/** The only task of a run until its request is rated. */
export function ratingTask(): PlanTask {
  const task = { id: "rating", title: "Rate the request", agent: "orchestrator", blockedBy: [] };
  return createTask({ ...task, kind: "rating", phase: "exploration" });
}
