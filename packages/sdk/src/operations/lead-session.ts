import { type LeadSession, prepareLeadSession } from "@bmad/hooks";
import { describePhases } from "@bmad/method";
import * as z from "zod";
import { defineOperation } from "../context/operation.js";
import { openProject } from "../context/project.js";

/** The command that opens Claude Code on this project with the orchestrator in the lead. The caller starts it. */
export const leadSession = defineOperation(
  z.object({ request: z.string().optional(), model: z.string().optional(), resume: z.boolean().optional() }),
  async (host, input): Promise<LeadSession> => {
    const { root } = await openProject(host);
    return prepareLeadSession(host.fs, root, { ...input, briefing: describePhases() });
  },
);
