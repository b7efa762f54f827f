import { type CompleteResult, completeTask, findTask, refuseUnreadable } from "@bmad/runner";
import * as z from "zod";
import { settingsOf } from "../config/run-options.js";
import { launcherFor } from "../context/agents/sandbox.js";
import { openContext } from "../context/context.js";
import { defineOperation } from "../context/operation.js";
import { repoOf } from "../context/repo.js";
import { intentInput, intentOf } from "../context/runs/intent.js";
import { playbook } from "../context/runs/playbook.js";
import { stampOf } from "../context/runs/stamp.js";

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
  async (host, input, controls?: { signal?: AbortSignal }): Promise<CompleteResult> => {
    const { project, stream, stored } = await openContext(host, input.stream);
    refuseUnreadable(stored);
    const settings = settingsOf(project.config, stored.pinned);
    const { task } = findTask(
      input.task,
      { intent: intentOf(intentInput.parse({})), settings, greenfield: false },
      stored,
      playbook(),
    );
    const target = await stream?.target();
    const repo = await repoOf(host, project);
    return completeTask(repo, {
      ...input,
      task,
      stored,
      settings,
      stream: target,
      stamp: stampOf(host.now()),
      launcher: await launcherFor(host, repo, project.config.run.sandbox),
      signal: controls?.signal,
    });
  },
);
