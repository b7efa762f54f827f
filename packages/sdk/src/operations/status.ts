import { findProjectRoot } from "@bmad/artifact-store";
import * as z from "zod";
import { defineOperation } from "../context/operation.js";
import { lastWork } from "../context/runs/waiting-work.js";
import { findStream } from "../context/stream.js";
import { planStatus, type StatusResult } from "../context/survey/plan-status.js";
import { surveyProject } from "../context/survey/survey.js";

export const status = defineOperation(
  z.object({ stream: z.string().optional() }),
  async (host, { stream: name }): Promise<StatusResult> => {
    const root = await findProjectRoot(host.fs, host.cwd, host.home);
    const stream = await findStream(host, { root }, name);
    const result = await planStatus(host, await surveyProject(host, stream), name);
    const { waiting, landed } = await lastWork(host, { root }, stream);
    return waiting ? { ...result, waiting, next: waiting.message } : { ...result, ...(landed && { landed }) };
  },
);
