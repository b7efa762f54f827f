import { type CompleteResult, completeTask, findTask, refuseUnreadable } from "@bmad/runner";
import * as z from "zod";
import { defineOperation } from "../operation.js";
import { loadProjectPlan } from "../plans/load-project-plan.js";
import { openProject } from "../project.js";
import { launcherFor } from "../runtimes/sandbox.js";
import { stampOf } from "./plan.js";
import { intentInput, intentOf, playbook, settingsOf } from "./settings.js";
import { siteOf, streamTarget } from "./site.js";

const completeInput = z.object({
  task: z.string().min(1),
  /** A reviewer's verdict. */
  review: z.unknown().optional(),
  base: z.string().optional(),
  notes: z.string().optional(),
  dryRun: z.boolean().default(false),
  stream: z.string().optional(),
});

/** Ends a task that was done in the checkout, if it passes the gates of a run. */
export const complete = defineOperation(
  completeInput,
  async (host, input, live?: { signal?: AbortSignal }): Promise<CompleteResult> => {
    const project = await openProject(host);
    const stored = await loadProjectPlan(host, project, input.stream);
    refuseUnreadable(stored);
    const settings = settingsOf(project.config, stored.pinned);
    const { task } = findTask(
      input.task,
      { intent: intentOf(intentInput.parse({})), settings, greenfield: false },
      stored,
      playbook(),
    );
    const stream = await streamTarget(host, project, input.stream);
    const site = await siteOf(host, project);
    return completeTask(site, {
      ...input,
      task,
      stored,
      settings,
      stream,
      stamp: stampOf(host.now()),
      launcher: await launcherFor(host, site, project.config.run.sandbox),
      signal: live?.signal,
    });
  },
);
