import { findProjectRoot } from "@bmad/artifact-store";
import * as z from "zod";
import { defineOperation } from "../operation.js";
import { waitingWork } from "../runs/waiting-work.js";
import { fromSurvey } from "./from-survey.js";
import type { StatusResult } from "./plan-status.js";

export const status = defineOperation(
  z.object({ stream: z.string().optional() }),
  async (host, { stream }): Promise<StatusResult> => {
    const root = await findProjectRoot(host.fs, host.cwd, host.home);
    const result = await fromSurvey(host, { view: "status", root, stream }, async (reader, survey) =>
      (await import("./plan-status.js")).planStatus(reader, survey, stream),
    );
    const waiting = await waitingWork(host, { root }, stream);
    return waiting ? { ...result, waiting, next: waiting.message } : result;
  },
);
