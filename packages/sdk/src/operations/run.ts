import { BmadError } from "@bmad/core";
import type { LeftOutStory } from "@bmad/planner";
import {
  cancelRun,
  type Discarded,
  discardRun,
  leftOutOf,
  type RunControls,
  type RunView,
  refuseUnreadable,
  resumeRun,
  reviseRun,
  startRun,
} from "@bmad/runner";
import { runtimeNames } from "@bmad/runtimes";
import * as z from "zod";
import { settingsOf } from "../config/run-options.js";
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
  includeUnpushed: z.boolean().optional().describe("With `pr`, push along your commits that the remote lacks."),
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
  intentInput.extend({
    ...runFields,
    issue: z.int().positive().optional().describe("Take the request from this issue of the remote."),
    acceptIssue: z.string().optional().describe("The digest of an outsider's issue, from the refusal that showed it."),
  }),
  async (host, input, controls?: RunControls): Promise<RunResult> => {
    refuseBothEndings(input);
    if (input.issue !== undefined && input.request !== undefined) {
      throw new BmadError("issue-with-request", "The issue is the request, so there cannot be another.", {
        hint: "Leave the request out, and add what it says to the issue as a comment.",
        kind: "usage",
      });
    }
    const { project, stream, stored } = await openContext(host, input.stream);
    // The runner reads the plan from a commit, and would only say that an emptied sprint file is not committed.
    refuseUnreadable({ ...stored, diagnostics: stored.diagnostics.filter(({ code }) => code === "sprint-emptied") });
    const settings = settingsOf(project.config, stored.pinned);
    const options = {
      intent: intentOf(input),
      settings: { ...settings, budgetUsd: input.budgetUsd ?? settings.budgetUsd },
      stream: await stream?.target(),
      merge: input.merge,
      pr: input.pr,
      includeUnpushed: input.includeUnpushed,
      issue: input.issue === undefined ? undefined : { number: input.issue, accepted: input.acceptIssue },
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
  continueRun(host, input, controls, resumeRun),
);

/** Fixes what is new in the review and the checks of a run's pull request, pushes that, and answers. */
export const revise = defineOperation(
  resumeInput.omit({ merge: true, pr: true, retry: true }).extend({
    watch: z.boolean().optional().describe("Go on until the pull request is merged or closed."),
  }),
  (host, input, controls?: RunControls) =>
    continueRun(host, { ...input, merge: false, retry: false }, controls, reviseRun),
);

async function continueRun(
  host: Host,
  input: z.output<typeof resumeInput>,
  controls: RunControls | undefined,
  goOn: typeof resumeRun,
): Promise<RunView> {
  refuseBothEndings(input);
  const { project, choice } = await chooseRun(host, input);
  const options = {
    ...input,
    ...choice,
    settings: settingsOf(project.config),
  };
  return syncIfMerged(
    host,
    project,
    await withRunner(host, project, { ...controls, runtime: input.runtime }, (runner) => goOn(runner, options)),
  );
}

function refuseBothEndings({ merge, pr }: { merge: boolean; pr?: boolean | undefined }): void {
  if (!merge || !pr) return;
  throw new BmadError("merge-with-pr", "Work is either merged here or sent as a pull request.", {
    hint: "Leave out --merge or --pr.",
    kind: "usage",
  });
}

export const cancel = defineOperation(
  runChoice.extend({ story: z.string().optional().describe("Stop only this story, and let the rest go on.") }),
  async (host, input): Promise<RunView> => {
    const { project, choice } = await chooseRun(host, input);
    const stream = choice.id === undefined ? await findStream(host, project, choice.stream) : undefined;
    const options = { ...choice, story: input.story, target: await stream?.target() };
    return withRunner(host, project, { idle: true }, (runner) => cancelRun(runner, options));
  },
);

/** Gives up the work that waits on a run's branch, or clears up after its merge. */
export const discard = defineOperation(runChoice, async (host, input): Promise<Discarded> => {
  const { project, choice } = await chooseRun(host, input);
  return withRunner(host, project, { idle: true }, (runner) => discardRun(runner, choice));
});

async function syncIfMerged(host: Host, project: Project, view: RunView): Promise<RunView> {
  if (view.stream !== null && view.merge?.merged) await (await findStream(host, project, view.stream))?.sync();
  return view;
}
