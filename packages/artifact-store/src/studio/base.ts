import * as z from "zod";

/** In a stream's folder: the trunk's requirement fingerprints and document paths when the stream was made. */
export const BASE_FILE = "base.json";

export function baseSchema(): z.ZodType<{ requirements: Record<string, string>; documents: string[] }> {
  return z.object({ requirements: z.record(z.string(), z.string()), documents: z.array(z.string()).default([]) });
}
