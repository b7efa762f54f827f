import { BmadError } from "@bmad/core";
import type { LeftOutStory } from "@bmad/planner";
import {
  cancelRun,
  type Discarded,
  discardRun,
  inspectRun,
  leftOutOf,
  type RunControls,
  type RunView,
  refuseUnreadable,
  resumeRun,
  startRun,
} from "@bmad/runner";
import { runtimeNames } from "@bmad/runtimes";
import * as z from "zod";
import { safeguardsOf, settingsOf } from "../config/run-options.js";
import { openContext } from "../context/context.js";
import type { Host } from "../context/host.js";
import { defineOperation } from "../context/operation.js";
import type { Project } from "../context/project.js";
import { chooseRun, runChoice } from "../context/runs/choose-run.js";
import { intentInput, intentOf } from "../context/runs/intent.js";
import { withRunner } from "../context/runs/with-runner.js";
import { findStream } from "../context/stream.js";

const runFields = {
  merge: z.boolean().default(false),
  pr: z.boolean().optional().describe("Push the branch, and open its pull request or update it."),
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
  intentInput.extend(runFields),
  async (host, input, controls?: RunControls): Promise<RunResult> => {
    refuseBothEndings(input);
    const { project, stream, stored } = await openContext(host, input.stream);
    // The runner reads the plan from a commit, where it cannot see what an emptied sprint file once held.
    refuseUnreadable({ ...stored, diagnostics: stored.diagnostics.filter(({ code }) => code === "sprint-emptied") });
    const settings = settingsOf(project.config, stored.pinned);
    const options = {
      intent: intentOf(input),
      settings: {
        ...settings,
        budgetUsd: input.budgetUsd ?? settings.budgetUsd,
      },
      stream: await stream?.target(),
      merge: input.merge,
      pr: input.pr,
    };
    const view = await withRunner(host, project, { ...controls, runtime: input.runtime }, (runner) =>
      startRun(runner, options),
    );
    if (view) return syncIfMerged(host, project, view);
    const leftOut = leftOutOf(stored, options.intent);
    return { id: null, status: "done", branch: null, stories: [], ...(leftOut.length > 0 && { leftOut }) };
  },
);

const resumeInput = runChoice.extend({
  ...runFields,
  budgetUsd: runFields.budgetUsd.nullable().describe("`null` takes the limit away."),
  retry: z.boolean().default(false),
});

export const resume = defineOperation(resumeInput, (host, input, controls?: RunControls) =>
  continueRun(host, input, controls),
);

/** Turns the new comments and failed checks of a run's pull request into fixes, pushes them, and answers each. */
export const revise = defineOperation(
  resumeInput.omit({ merge: true, pr: true, retry: true }),
  (host, input, controls?: RunControls) =>
    continueRun(host, { ...input, merge: false, retry: false, revise: true }, controls),
);

async function continueRun(
  host: Host,
  input: z.output<typeof resumeInput> & { revise?: boolean },
  controls: RunControls | undefined,
): Promise<RunView> {
  refuseBothEndings(input);
  const { project: present, repo, choice } = await chooseRun(host, input);
  // A sandboxed run leaves its sandbox only for `sandbox: false`, and not for a branch that lacks the key.
  const sandbox = present.config.run.sandbox ?? (await inspectRun(repo, choice)).sandboxed;
  const project = { ...present, config: { ...present.config, run: { ...present.config.run, sandbox } } };
  const options = {
    ...input,
    ...choice,
    configuredBudgetUsd: settingsOf(project.config).budgetUsd,
    safeguards: safeguardsOf(project.config),
  };
  return syncIfMerged(
    host,
    project,
    await withRunner(host, project, { ...controls, runtime: input.runtime }, (runner) => resumeRun(runner, options)),
  );
}

function refuseBothEndings({ merge, pr }: { merge: boolean; pr?: boolean | undefined }): void {
  if (!merge || !pr) return;
  throw new BmadError("merge-with-pr", "Work is either merged here or sent as a pull request.", {
    hint: "Leave out --merge or --pr.",
    kind: "usage",
  });
}

export const cancel = defineOperation(runChoice, async (host, input): Promise<RunView> => {
  const { project, choice } = await chooseRun(host, input);
  return withRunner(host, project, { idle: true }, (runner) => cancelRun(runner, choice));
});

/** Gives up the work that waits on a run's branch, or clears up after its merge. */
export const discard = defineOperation(runChoice, async (host, input): Promise<Discarded> => {
  const { project, choice } = await chooseRun(host, input);
  return withRunner(host, project, { idle: true }, (runner) => discardRun(runner, choice));
});

async function syncIfMerged(host: Host, project: Project, view: RunView): Promise<RunView> {
  if (view.stream !== null && view.merge?.merged) await (await findStream(host, project, view.stream))?.sync();
  return view;
}
