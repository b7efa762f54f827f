// What a new run works out and checks before it pays an agent.

import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError } from "@bmad/core";
import { deriveTeam, type PlanTask } from "@bmad/planner";
import { catchUp } from "../delivery/catch-up.js";
import type { IssueChoice } from "../delivery/issue.js";
import type { Baseline } from "../driver/baseline/check-commit.js";
import { establishBaseline } from "../driver/baseline/establish.js";
import { checkCommits } from "../driver/commits.js";
import { type Context, looseScope } from "../driver/context.js";
import { tellOfErrors, tellOfStale, tellOfWorkElsewhere } from "../driver/notices.js";
import { refuseEmptyRequest } from "../driver/preflight.js";
import { kindOf, testsFromOutside } from "../engine/kinds.js";
import type { Intent, Settings, StreamTarget } from "../engine/spec.js";
import { loadInstructions, planNameOf } from "../history/instructions.js";
import { fixesOf, toldSinceBuilt } from "../plan/fixes.js";
import { filesAt, loadPlanFor, refuseUnreadable } from "../plan/load.js";
import { planTasks } from "../plan/tasks.js";
import type { Runner } from "../runner.js";
import { type StartingPoint } from "./previous-run.js";

export interface StartOptions {
  intent: Intent;
  settings: Settings;
  stream?: StreamTarget | undefined;
  /** Move the user's branch at the end, if all went well. */
  merge: boolean;
  /** Push the branch at the end, and open its pull request or update it. */
  pr?: boolean | undefined;
  /** Push along the commits of the user's branch that the remote lacks. */
  includeUnpushed?: boolean | undefined;
  /** Take the request from this issue. */
  issue?: IssueChoice | undefined;
}

/** What a new run builds on. */
interface Foundation extends Baseline {
  commit: string;
  stored: StoredPlan;
}

/** Runs every check that needs no agent, and throws if one fails. `undefined` if there is nothing to build. */
export async function layFoundation(
  context: Context,
  { base, head, origin, waiting, previous }: StartingPoint,
  options: StartOptions,
): Promise<Foundation | undefined> {
  const { repo } = context;
  const scope = looseScope(context, options.settings);
  const commit = waiting
    ? await catchUp(context, scope, { ...options, ...base, ...waiting, head, commands: {} })
    : origin;
  const stored = await loadPlanFor(await filesAt(repo, commit), options);
  refuseUnreadable(stored);
  const told = toldSinceBuilt(await loadInstructions(repo, planNameOf(base, stored)), stored);
  const planned = planTasks({ ...options, greenfield: false }, stored, context.playbook);
  // The run adds the fixes itself, as it does for an instruction that comes later.
  const tasks = [...planned, ...fixesOf(told, stored, options.settings)];
  tellOfStale(context, stored, tasks);
  if (tasks.length === 0 && !waiting) refuseNoStories(stored);
  if (tasks.length === 0) return undefined;
  refuseEmptyRequest(options.intent, tasks, stored);
  const settings = { ...options.settings, runtimes: await checkCrew(context, tasks, options.settings) };
  await checkCommits(context, tasks, options.intent);
  tellOfErrors(context, stored, settings);
  await tellOfWorkElsewhere(context, base, commit, tasks, options.intent);

  const mayBuild = tasks.some(
    (task) => task.type === "implementation" || testsFromOutside(task) || kindOf(task).expands === "request",
  );
  const start = {
    commit,
    stored,
    previous,
    isStream: base.stream !== undefined,
    isFix: options.intent.entry === "bug",
  };
  const baseline = mayBuild
    ? await establishBaseline(context, scope, settings, start)
    : { settings: { ...settings, setup: undefined, test: undefined }, greenfield: false };
  return { commit, stored, ...baseline };
}

function refuseNoStories({ plan }: StoredPlan): void {
  if (plan.stories.length > 0) return;
  throw new BmadError("no-stories", "The project has no stories to build.", {
    hint: 'Say what you want, as in `bmad-swarm run "a to-do list"`. `bmad-swarm status` shows what was found.',
  });
}

/** Refuses, before anything is spent, a team that has a member whose runtime is missing. Gives each role's runtime. */
export async function checkCrew(
  { crew }: Runner,
  tasks: readonly PlanTask[],
  settings: Settings,
): Promise<Record<string, string>> {
  const isUnplanned = tasks.some((task) => kindOf(task).expands === "request");
  const runtimes = { ...settings.runtimes };
  for (const role of isUnplanned ? new Set(["orchestrator", ...settings.team]) : deriveTeam(tasks)) {
    runtimes[role] = (await crew.member(role, runtimes[role])).runtime.name;
    // Fallbacks are checked too, or a missing one would be found only when it is needed, with nobody watching.
    for (const fallback of settings.fallback ?? []) await crew.member(role, runtimes[role], fallback);
  }
  return runtimes;
}
