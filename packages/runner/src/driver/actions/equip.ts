// The commands of an action's jobs: the run's own, and those of the parts that stories have added since it began.
import { mayAddCommands } from "@bmad/scanner";
import type { Action } from "../../engine/effects.js";
import { type Commands, withDetected } from "../../engine/spec.js";
import { commandsOf, type EngineState, workOf } from "../../engine/state.js";
import { detectAt, withAdditions } from "../baseline/additions.js";
import type { Context } from "../context.js";

const RUNS_CODE: Action["type"][] = ["work", "review", "test", "merge-test", "retest"];

export async function commandsFor(context: Context, state: EngineState, action: Action): Promise<Commands> {
  const { settings, greenfield } = state.spec;
  const own = commandsOf(state, action.task);
  if (!RUNS_CODE.includes(action.type)) return own;
  const { base, commit } = "gates" in action ? action : workOf(state, action.task);
  if (greenfield && "gates" in action && action.gates === "test") {
    // The task that sets up the tests is tested with the commands that its own work offers.
    return withAdditions(context, settings, withDetected(settings, await detectAt(context, commit)), [commit]);
  }
  if (greenfield) return settings.baseline?.trouble === undefined ? own : { setup: settings.setup, ...own };
  return hasNewManifests(state) ? withAdditions(context, settings, own, [base, commit]) : own;
}

/** Looking at a commit starts processes, which most runs can do without. */
function hasNewManifests({ records }: EngineState): boolean {
  return Object.values(records).some(({ results }) => results.check?.facts.paths?.some(mayAddCommands));
}
