import { findProjectRoot } from "@bmad/artifact-store";
import * as z from "zod";
import { defineOperation } from "../context/operation.js";
import { overviewOf } from "../context/runs/waiting-work.js";
import { findStream } from "../context/stream.js";
import { planStatus, type StatusResult } from "../context/survey/plan-status.js";
import { surveyProject } from "../context/survey/survey.js";

export const status = defineOperation(
  z.object({ stream: z.string().optional() }),
  async (host, { stream: name }): Promise<StatusResult> => {
    const root = await findProjectRoot(host.fs, host.cwd, host.home);
    const stream = await findStream(host, { root }, name);
    const survey = await surveyProject(host, stream);
    const result = await planStatus(host, survey, name);
    const found = await overviewOf(host, { root }, stream, { stored: survey.stored });
    const { waiting } = found;
    if (!waiting) return { ...result, ...found };
    const stories = result.stories.map((story) =>
      story.status !== "done" && waiting.done.includes(story.id) ? { ...story, builtOn: waiting.branch } : story,
    );
    return { ...result, ...found, stories, next: waiting.message };
  },
);
