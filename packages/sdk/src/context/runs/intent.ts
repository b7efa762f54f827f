import { entries } from "@bmad/planner";
import type { Intent } from "@bmad/runner";
import * as z from "zod";

const MAX_REQUEST = 100_000;

export const intentInput = z.object({
  request: z.string().trim().min(1, "Say what you want, or leave the request out").max(MAX_REQUEST).optional(),
  entry: z.enum(entries).optional(),
  epics: z.array(z.string()).default([]),
  stories: z.array(z.string()).default([]),
  inOrder: z.boolean().default(false),
  built: z.boolean().optional(),
  stale: z.boolean().optional(),
  stream: z.string().optional(),
});

export function intentOf({
  request,
  entry,
  epics,
  stories,
  inOrder,
  built,
  stale,
}: z.output<typeof intentInput>): Intent {
  return { request, entry, epics, stories, inOrder, built: built || undefined, stale: stale || undefined };
}
