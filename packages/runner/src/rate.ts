import { randomUUID } from "node:crypto";
import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { resolveCommit, withIdentity } from "@bmad/git";
import { composeBrief, type Rating, ratingTask } from "@bmad/planner";
import { emptyCommit } from "./lifecycle/lane.js";
import { withPassingWorker } from "./lifecycle/workers.js";
import type { Planning } from "./plans.js";
import { answerRequest, parseRating } from "./rules/answers.js";
import type { Runner } from "./run.js";

/** Has the orchestrator rate a request outside any run, in a worktree that is then removed. */
export async function rateRequest(
  runner: Runner,
  { intent, settings }: Planning,
  { plan, evidence }: StoredPlan,
): Promise<Rating> {
  const site = { ...runner.site, git: await withIdentity(runner.site.git, "bmad-swarm") };
  const task = ratingTask();
  await runner.crew.member(task.agent);
  const commit = (await resolveCommit(site.git, "HEAD")) ?? (await emptyCommit(site));
  const brief = composeBrief({
    task,
    step: "work",
    plan,
    evidence,
    request: intent.request,
    about: settings.about,
    stories: [],
    autonomy: settings.autonomy,
  }).text;
  const job = {
    workspace: task.id,
    key: task.id,
    commit,
    commands: {},
    role: task.agent,
    brief,
    directories: [],
    answer: answerRequest(task.kind),
  };
  const result = await withPassingWorker(
    { ...runner, site },
    `rating-${randomUUID()}`,
    { ...settings, copy: [] },
    (worker, watch) => worker.runAgent({ ...job, log: { task: task.id, attempt: 1, step: "work" } }, watch),
  );
  if (result.outcome === "finished") return parseRating(result.answer);
  throw new BmadError("rating-failed", `The request could not be rated. ${result.message}`, {
    hint: "Try again, or name the entry point with --entry.",
  });
}
