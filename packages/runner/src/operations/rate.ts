import { randomUUID } from "node:crypto";
import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { resolveCommit, withIdentity } from "@bmad/git";
import { composeBrief, type Rating, ratingTask } from "@bmad/planner";
import { looseScope, openContext } from "../driver/context.js";
import { answerRequest, parseRating } from "../gates/answers.js";
import type { Planning } from "../plan/tasks.js";
import type { Runner } from "../runner.js";
import { emptyCommit } from "./previous-run.js";

/** Has the orchestrator rate a request outside any run, in a checkout that is then removed. */
export async function rateRequest(
  runner: Runner,
  { intent, settings }: Planning,
  { plan, evidence }: StoredPlan,
): Promise<Rating> {
  const repo = { ...runner.repo, git: await withIdentity(runner.repo.git, "bmad-swarm") };
  const task = ratingTask();
  await runner.crew.member(task.agent);
  const context = await openContext({ ...runner, repo }, `rating-${randomUUID()}`);
  const commit = (await resolveCommit(repo.git, "HEAD")) ?? (await emptyCommit(context));
  const { about, autonomy } = settings;
  const brief = composeBrief({
    task,
    step: "work",
    plan,
    evidence,
    request: intent.request,
    about,
    stories: [],
    autonomy,
  }).text;
  const { job, watch } = looseScope(
    runner,
    { ...settings, copy: [], services: undefined, prepare: undefined },
    { task: task.id, attempt: 1, step: "work" },
  );
  const call = {
    key: task.id,
    base: commit,
    commit,
    commands: {},
    role: task.agent,
    brief,
    directories: [],
    edits: false,
  };
  try {
    const result = await context.executor.runAgent({ ...job, ...call, answer: answerRequest("rating") }, watch);
    if (result.outcome === "finished") return parseRating(result.answer);
    throw new BmadError("rating-failed", `The request could not be rated. ${result.message}`, {
      hint: "Try again, or name the entry point with --entry.",
    });
  } finally {
    context.executor.release(task.id);
    await context.executor.close();
  }
}
