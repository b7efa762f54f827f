import { briefTask, findTask, refuseUnreadable, type TaskBrief } from "@bmad/runner";
import * as z from "zod";
import { settingsOf } from "../config/run-options.js";
import { openContext } from "../context/context.js";
import { defineOperation } from "../context/operation.js";
import { instructionsOf } from "../context/runs/instructions.js";
import { intentInput, intentOf } from "../context/runs/intent.js";
import { playbook } from "../context/runs/playbook.js";
import { stampOf } from "../context/runs/stamp.js";

const briefInput = intentInput.pick({ request: true, stream: true }).extend({ task: z.string().min(1) });

/** What the task's agent would be told. */
export const brief = defineOperation(briefInput, async (host, { task, request, stream }): Promise<TaskBrief> => {
  const context = await openContext(host, stream);
  const { project, stored } = context;
  refuseUnreadable(stored);
  const planning = {
    intent: intentOf(intentInput.parse({ request })),
    settings: settingsOf(project.config),
    greenfield: false,
  };
  const place = { planRoot: stored.root === project.root ? undefined : stored.root, stamp: stampOf(host.now()) };
  const method = playbook();
  const named = findTask(task, planning, stored, method);
  const { rebuilds } = named.task;
  if (rebuilds) {
    const { withOldWordings } = await import("../context/runs/old-wordings.js");
    named.task.rebuilds = await withOldWordings(context, rebuilds);
  }
  return briefTask(named, planning, stored, method, { ...place, instructions: await instructionsOf(context) });
});
