// The commands and services of an action's jobs: the run's own, and those that stories have added since it began.
import type { Plan } from "@bmad/documents";
import { mayAddCommands } from "@bmad/scanner";
import type { Action } from "../../engine/effects.js";
import { testsFromOutside } from "../../engine/kinds.js";
import { type Commands, withDetected } from "../../engine/spec.js";
import { commandsOf, type EngineState, workOf } from "../../engine/state.js";
import { taskOf } from "../../engine/tasks.js";
import type { Provisions } from "../../executor/jobs.js";
import { detectAt, withAdditions } from "../baseline/additions.js";
import { withNewServices } from "../baseline/services.js";
import type { Context } from "../context.js";

const RUNS_CODE: Action["type"][] = ["work", "review", "test", "merge-test", "retest"];

export async function equip(
  context: Context,
  state: EngineState,
  plan: Plan,
  action: Action,
): Promise<Provisions & { commands: Commands }> {
  const { settings, greenfield } = state.spec;
  const own = commandsOf(state, action.task);
  const runsScenarios = action.type === "check" && testsFromOutside(taskOf(state, action.task));
  if (!RUNS_CODE.includes(action.type) && !runsScenarios) return { commands: own };

  // The base comes first, so that a change cannot drop a suite that an earlier story brought.
  const { base, commit } = "gates" in action ? action : workOf(state, action.task);
  const commits = greenfield || hasNewManifests(state) ? [...new Set([base, commit])] : [];
  const found = await Promise.all(commits.map((each) => detectAt(context, each)));
  const provisions = await withNewServices(context, settings, plan, found);
  if (!greenfield) return { ...provisions, commands: withAdditions(settings, own, found) };
  if ("gates" in action && action.gates === "test") {
    // The task that sets up the tests is tested with the commands that its own work offers.
    const offered = withDetected(settings, found.at(-1) ?? {});
    return { ...provisions, commands: withAdditions(settings, offered, found.slice(-1)) };
  }
  const hasCode = settings.baseline?.trouble !== undefined;
  return { ...provisions, commands: hasCode ? { setup: settings.setup, ...own } : own };
}

/** Looking at a commit starts processes, which most runs can do without. */
export function hasNewManifests({ records }: EngineState): boolean {
  return Object.values(records).some(({ results }) => results.check?.facts.paths?.some(mayAddCommands));
}
