import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { BmadError } from "@bmad/core";
import { branchTip, changedFiles, mergeBase } from "@bmad/git";
import { taskLabel } from "@bmad/planner";
import { makeCommit } from "../driver/commits.js";
import type { Context } from "../driver/context.js";
import { filesOf } from "../driver/preflight.js";
import type { RunEventBody } from "../engine/events.js";
import type { Intent, RunSpec } from "../engine/spec.js";
import { type EngineState, openDecisions, recordOf } from "../engine/state.js";
import { headOf, latestRunFrom, type RunBase, waitingTip } from "../history/waiting.js";
import { filesAt, loadPlanFrom } from "../plan/load.js";
import type { Repo } from "../repo.js";

/** How things stand when a run is asked for. */
export interface StartingPoint {
  base: RunBase;
  /** Where the user's branch is. `undefined` in a repository that has no commit yet. */
  head: string | undefined;
  /** `head`, or what stands in for it where there is none. */
  origin: string;
  previous: EngineState | undefined;
  /** The previous run's work, if the user's branch does not have it yet. */
  waiting: { branch: string; tip: string } | undefined;
}

export async function loadStartingPoint(context: Context, base: RunBase): Promise<StartingPoint> {
  const { repo } = context;
  const [head, latest] = await Promise.all([headOf(repo, base), latestRunFrom(repo, base)]);
  const previous = latest?.discarded ? undefined : latest;
  const tip = previous && (await waitingTip(repo, previous, head));
  const waiting = previous && tip ? { branch: previous.spec.branch, tip } : undefined;
  return { base, head, previous, waiting, origin: head ?? waiting?.tip ?? (await emptyCommit(context)) };
}

/** Something to build on, in a repository that has no commit yet. */
export async function emptyCommit(context: Context): Promise<string> {
  return makeCommit(context, await context.repo.git.run(["mktree"], { input: "" }), {
    parents: [],
    subject: { type: "chore", title: "Start the project", story: "start" },
  });
}

/** A request is never planned twice. Plain stories go on as the same run only while their plan is the same. */
export async function isSameWork(
  repo: Repo,
  previous: EngineState,
  intent: Intent,
  { head, waiting }: StartingPoint,
): Promise<boolean> {
  const { spec, end } = previous;
  // A bare `run` after a request was stopped continues that request.
  const goesOn = isPlain(intent) && spec.intent.request !== undefined && (!end || end.status === "cancelled");
  if (!goesOn && !hasIntent(previous, intent)) return false;
  const isRequest = spec.intent.request !== undefined || spec.intent.entry !== undefined;
  if (end?.status === "done") return isRequest && waiting !== undefined;
  const tip = await branchTip(repo.git, spec.branch);
  if (end && tip === undefined) return false;
  if (isRequest || openDecisions(previous).length > 0) return true;
  if (end?.status === "failed" || spec.stream) return false;
  return head === undefined || (await isSamePlan(repo, spec, head));
}

/** Whether the user has only added to what the run began with, and left the plan and the settings alone. */
async function isSamePlan(repo: Repo, spec: RunSpec, head: string): Promise<boolean> {
  const shared = await mergeBase(repo.git, head, spec.start);
  if (shared === head || shared === undefined) return shared === head;
  const plans = await Promise.all(
    [head, shared].map(async (commit) => loadPlanFrom(await filesAt(repo, commit), spec)),
  );
  const planFiles = new Set(["swarm.yaml", ...plans.flatMap(filesOf)].map((path) => posix.join(repo.prefix, path)));
  return (await changedFiles(repo.git, shared, head)).every(({ path }) => !planFiles.has(path));
}

/** With nothing new to build, whether to take the previous run up again, which then does no more than was asked. */
export function mayTakeUp(previous: EngineState, intent: Intent): boolean {
  return previous.end?.status === "done" || hasIntent(previous, intent);
}

function hasIntent({ spec }: EngineState, intent: Intent): boolean {
  // The journal's copy has no keys whose value was `undefined`.
  return isDeepStrictEqual(spec.intent, JSON.parse(JSON.stringify(intent)));
}

/** Nothing is left to build, but the branch holds the work of a run that did not get to its end. */
export function unfinishedWork({ spec }: EngineState): BmadError {
  return new BmadError("run-unfinished", `Run ${spec.id} did not finish, and its work waits on ${spec.branch}.`, {
    hint: `Go on with \`bmad-swarm resume --retry\`, or take the work as it is with \`git merge ${spec.branch}\`.`,
    kind: "conflict",
  });
}

export function refuseToPassDecision(previous: EngineState): void {
  const [decision] = openDecisions(previous);
  if (!decision || previous.end?.status === "cancelled") return;
  throw new BmadError("run-waiting", `Run ${previous.spec.id} waits for you: ${decision.question}`, {
    hint: "Answer with `bmad-swarm decide` and go on with `bmad-swarm resume`, or give it up with `bmad-swarm cancel`.",
    kind: "conflict",
  });
}

function isPlain({ request, entry, issue, epics, stories, stale }: Intent): boolean {
  return !request && !entry && !issue && !stale && epics.length + stories.length === 0;
}

export function requestOf({ spec }: EngineState): string | undefined {
  return spec.intent.request ?? spec.earlierRequest;
}

/** Names the branches of the unfinished work that the new run does not go on with. */
export function tellOfWorkLeft({ onNotice }: Context, previous: EngineState, carried: readonly RunEventBody[]): void {
  for (const task of previous.tasks) {
    const { branch } = recordOf(previous, task.id);
    const isTaken =
      previous.progress[task.id] === "done" || carried.some((each) => "task" in each && each.task === task.id);
    if (branch && !isTaken) {
      onNotice?.(`Run ${previous.spec.id} left ${taskLabel(task)} unfinished, on branch ${branch}.`);
    }
  }
}
