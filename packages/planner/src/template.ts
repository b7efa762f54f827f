import { BmadError } from "@bmad/core";
import { documentKinds } from "@bmad/documents";
import * as z from "zod";
import { entries } from "./entries.js";
import { factors } from "./rating.js";
import { phases } from "./task.js";

const entryList = z.array(z.enum([...entries, "stories"])).default([]);
const factorList = z.array(z.enum(factors)).default([]);

const templateTaskSchema = z.strictObject({
  id: z.string(),
  title: z.string(),
  kind: z.enum(["document", "dependencies", "stories", "fix", "qa", "final-review", "retrospective"]),
  document: z.enum(documentKinds).optional(),
  agent: z.string(),
  phase: z.enum(phases),
  blockedBy: z.array(z.string()).default([]),
  entries: entryList,
  extendFor: entryList,
  extendWhenHigh: factorList,
  skipWhenLow: factorList,
  needsUi: z.boolean().default(false),
  onlyWhenHighFor: z.array(z.enum(entries)).optional(),
  minStories: z.partialRecord(z.enum(entries), z.int().min(1)).optional(),
  forStale: z.boolean().optional(),
});

export type TemplateTask = z.output<typeof templateTaskSchema>;

export function parseTemplate(tasks: unknown): TemplateTask[] {
  const parsed = z.array(templateTaskSchema).safeParse(tasks);
  if (parsed.success) return parsed.data;
  throw new BmadError("invalid-template", z.prettifyError(parsed.error), { hint: "Correct the task template." });
}
