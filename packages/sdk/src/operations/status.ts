import * as z from "zod";
import { openContext } from "../context/context.js";
import { defineOperation } from "../context/operation.js";
import { overviewOf } from "../context/runs/waiting-work.js";
import { planStatus, type StatusResult } from "../context/survey/plan-status.js";
import { surveyPlan } from "../context/survey/survey.js";

export const status = defineOperation(
  z.object({ stream: z.string().optional() }),
  async (host, { stream: name }): Promise<StatusResult> => {
    const { project, stream, stored } = await openContext(host, name);
    const result = await planStatus(host, await surveyPlan(host, project, stored), name);
    const found = await overviewOf(host, project, stream, { stored });
    const { waiting } = found;
    if (!waiting) return { ...result, ...found };
    const stories = result.stories.map((story) =>
      story.status !== "done" && waiting.done.includes(story.id) ? { ...story, builtOn: waiting.branch } : story,
    );
    return { ...result, ...found, stories, next: waiting.message };
  },
);
