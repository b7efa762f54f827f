import * as z from "zod";

/** In a stream's folder: the fingerprints of the trunk's requirements when the stream was made. */
export const BASE_FILE = "base.json";

export function baseSchema(): z.ZodType<{ requirements: Record<string, string> }> {
  return z.object({ requirements: z.record(z.string(), z.string()) });
}
