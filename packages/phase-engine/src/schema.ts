import * as z from "zod";
import type { Method } from "./method.js";

const id = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u, "Use letters, digits, - and _");
const text = z.string().trim().min(1);
const pattern = text
  .max(500)
  .refine((glob) => !/^!?$|^!?\/|(^!?|\/)\.\.(\/|$)/.test(glob), "Use a path inside the project, such as docs/*.md");
const work = { agent: text.optional(), command: text.optional(), skills: z.array(text).optional() };

const artifact = z.strictObject({
  id,
  title: text.optional(),
  patterns: z.array(pattern).optional(),
  optional: z.boolean().optional(),
  ...work,
});

const phase = z
  .strictObject({
    id,
    title: text.optional(),
    purpose: text.optional(),
    agent: text.optional(),
    optional: z.boolean().optional(),
    needs: z.enum(["all", "any"]).optional(),
    artifacts: z.array(artifact).optional(),
    stories: z.strictObject(work).optional(),
  })
  .refine(
    ({ artifacts, stories }) => stories !== undefined || artifacts?.some(({ optional }) => !optional),
    "A phase needs stories, or an artifact that is not optional",
  );

/** Validates a method that a user wrote. */
export const methodSchema: z.ZodType<Method, Method> = z
  .strictObject({
    version: z.literal(1, "This release reads version 1 of the method format; a later one needs an upgrade").optional(),
    name: text,
    phases: z.array(phase).min(1),
  })
  .superRefine(({ phases }, context) => {
    const seen = new Set<string>();
    const claim = (name: string, path: (string | number)[]): void => {
      if (seen.has(name)) context.addIssue({ code: "custom", message: `There is already ${name}`, path });
      seen.add(name);
    };
    phases.forEach((each, at) => {
      claim(`a phase "${each.id}"`, ["phases", at, "id"]);
      each.artifacts?.forEach(({ id }, index) => {
        claim(`an artifact "${id}"`, ["phases", at, "artifacts", index, "id"]);
      });
    });
  });
