import { findProjectRoot } from "@bmad/artifact-store";
import * as z from "zod";
import { defineOperation } from "../operation.js";
import { lastWork } from "../runs/waiting-work.js";
import { fromSurvey } from "./from-survey.js";
import type { StatusResult } from "./plan-status.js";

export const status = defineOperation(
  z.object({ stream: z.string().optional() }),
  async (host, { stream }): Promise<StatusResult> => {
    const root = await findProjectRoot(host.fs, host.cwd, host.home);
    const result = await fromSurvey(host, { view: "status", root, stream }, async (reader, survey) =>
      (await import("./plan-status.js")).planStatus(reader, survey, stream),
    );
    const { waiting, landed } = await lastWork(host, { root }, stream);
    return waiting ? { ...result, waiting, next: waiting.message } : { ...result, ...(landed && { landed }) };
  },
);
