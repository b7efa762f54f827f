import type { StoredPlan } from "@bmad/artifact-store";
import type { LeftOutStory, Rating } from "@bmad/planner";
import {
  cancelRun,
  type Discarded,
  discardRun,
  leftOutOf,
  type Planning,
  type RunControls,
  type RunView,
  rateRequest,
  resumeRun,
  startRun,
} from "@bmad/runner";
import { runtimeNames } from "@bmad/runtimes";
import * as z from "zod";
import type { Host } from "../host.js";
import { defineOperation } from "../operation.js";
import { loadProjectPlan } from "../plans/load-project-plan.js";
import { openProject, type Project } from "../project.js";
import { syncStream } from "../streams/open-stream.js";
import { chooseRun, runChoice } from "./history.js";
import { intentInput, intentOf, settingsOf } from "./settings.js";
import { streamTarget } from "./site.js";
import { withRunner } from "./with-runner.js";

const sessionFields = {
  merge: z.boolean().default(false),
  budgetUsd: z.number().nonnegative().optional(),
  runtime: z.enum(runtimeNames).optional(),
};

/** Every story was done, and no work waited to be merged, so no run was made. */
interface NothingToDo {
  id: null;
  status: "done";
  branch: null;
  stories: [];
  leftOut?: LeftOutStory[];
}

export type RunResult = RunView | NothingToDo;

export const run = defineOperation(
  intentInput.extend(sessionFields),
  async (host, input, controls?: RunControls): Promise<RunResult> => {
    const project = await openProject(host);
    const stream = await streamTarget(host, project, input.stream);
    if (stream) await syncStream(host, project, stream);
    const stored = await loadProjectPlan(host, project, input.stream);
    const settings = settingsOf(project.config, stored.pinned);
    const options = {
      intent: intentOf(input),
      settings: { ...settings, budgetUsd: input.budgetUsd ?? settings.budgetUsd },
      stream,
      merge: input.merge,
    };
    const view = await withRunner(host, project, { ...controls, runtime: input.runtime }, (runner) =>
      startRun(runner, options),
    );
    if (view) return settle(host, project, view);
    const leftOut = leftOutOf(stored, options.intent);
    return { id: null, status: "done", branch: null, stories: [], ...(leftOut.length > 0 && { leftOut }) };
  },
);

const resumeInput = runChoice.extend({ ...sessionFields, retry: z.boolean().default(false) });

export const resume = defineOperation(resumeInput, async (host, input, controls?: RunControls): Promise<RunView> => {
  const { project, choice } = await chooseRun(host, input);
  const options = { ...input, ...choice, configuredBudgetUsd: project.config.run.budget_usd };
  return settle(
    host,
    project,
    await withRunner(host, project, { ...controls, runtime: input.runtime }, (runner) => resumeRun(runner, options)),
  );
});

export const cancel = defineOperation(runChoice, async (host, input): Promise<RunView> => {
  const { project, choice } = await chooseRun(host, input);
  return withRunner(host, project, {}, (runner) => cancelRun(runner, choice));
});

/** Gives up the work that waits on a run's branch. */
export const discard = defineOperation(runChoice, async (host, input): Promise<Discarded> => {
  const { project, choice } = await chooseRun(host, input);
  return withRunner(host, project, {}, (runner) => discardRun(runner, choice));
});

export function rate(host: Host, project: Project, planning: Planning, stored: StoredPlan): Promise<Rating> {
  return withRunner(host, project, {}, (runner) => rateRequest(runner, planning, stored));
}

async function settle(host: Host, project: Project, view: RunView): Promise<RunView> {
  if (view.stream !== null && view.merge?.merged) await syncStream(host, project, { name: view.stream });
  return view;
}
