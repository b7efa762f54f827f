import * as z from "zod";
import { openContext } from "../../context/context.js";
import { defineOperation } from "../../context/operation.js";
import { type ImpactResult, impactOfStream, impactSince } from "./compare.js";

export const impact = defineOperation(
  z.object({
    since: z
      .string()
      .min(1)
      .optional()
      .describe("The commit, branch or tag to compare with. A stream has its base by default."),
    stream: z.string().optional().describe("Compare this stream's plan, in place of the working tree's."),
  }),
  async (host, { since, stream }): Promise<ImpactResult> => {
    const context = await openContext(host, stream);
    return since === undefined ? impactOfStream(context) : impactSince(context, since);
  },
);
