import { detectCommands } from "@bmad/scanner";
import type { ActionResult, TestAction } from "../../engine/effects.js";
import { kindOf } from "../../engine/kinds.js";
import { type Commands, withDetected } from "../../engine/spec.js";
import { commandsOf, recordOf, workOf } from "../../engine/state.js";
import type { Change, Gate } from "../../gates/gate.js";
import { gatesAt, judge } from "../../gates/index.js";
import { mayHoldPlan } from "../../gates/protected-files.js";
import { tests } from "../../gates/tests.js";
import { filesAt } from "../../plan/load.js";
import { jobRunner, loadDiff, loadLeaks } from "../change.js";
import { loadClashes } from "../clashes.js";
import { runCommand } from "../context.js";
import type { ActionInput } from "./input.js";

/** More paths than this say nothing more about whom the work may conflict with. */
const MAX_PATHS = 1000;

const KEPT_DIFFS = 32;

export async function changeOf({ state, task, context, repo, plan }: ActionInput): Promise<Change> {
  const work = workOf(state, task.id);
  const { diffs } = context;
  const name = `${work.base} ${work.commit}`;
  const diff = diffs.get(name) ?? (await loadDiff(repo, work));
  diffs.set(name, diff);
  for (const old of [...diffs.keys()].slice(0, -KEPT_DIFFS)) diffs.delete(old);
  return {
    ...work,
    ...diff,
    task,
    settings: state.spec.settings,
    commands: commandsOf(state, task.id),
    facts: recordOf(state, task.id).facts,
    stored: plan.stored,
    protection: plan.protection,
    scratch: repo.scratch,
  };
}

export async function passGates(
  { context, repo, scope }: ActionInput,
  gates: readonly Gate[],
  change: Change,
  fresh = false,
): Promise<ActionResult> {
  let commands = 0;
  const run = jobRunner(repo, async (request, reuse) => {
    const known = reuse && context.passes.get(request);
    return known || runCommand(context, scope, request, commands++ === 0 && fresh);
  });
  const verdict = await judge(gates, change, run);
  // A command that was stopped says nothing, although a gate may have made something of it.
  if (commands > 0 && scope.watch.signal.aborted) return { type: "aborted" };
  if (verdict.passed) return { type: "passed", facts: verdict.facts ?? {} };
  const { reason, detail, retryFrom, final, failure, facts } = verdict;
  return { type: "refused", reason, detail, retryFrom, final, failure, facts };
}

/** The gates that need no test or reviewer, and so come before those are paid for. */
export async function check(input: ActionInput): Promise<ActionResult> {
  const { task, plan } = input;
  const change = await changeOf(input);
  const { base, commit, files } = change;
  const mayChangePlan = kindOf(task).edits === "code" && files.some(({ path }) => mayHoldPlan(path));
  const plans = mayChangePlan ? await plan.plansAt(base, commit) : undefined;
  const result = await passGates(input, gatesAt("check"), {
    ...change,
    plans,
    clashes: await loadClashes(input.repo, change, change.facts.contested ?? []),
    leaks: await loadLeaks(input.repo, change),
    output: await plan.outputAt(task, commit),
  });
  if (result.type === "refused" && result.facts?.restore) {
    return { ...result, detail: "Those files have been put back as they were." };
  }
  if (result.type !== "passed") return result;
  return { ...result, facts: { ...result.facts, paths: files.slice(0, MAX_PATHS).map(({ fullPath }) => fullPath) } };
}

export async function test(input: ActionInput, { type, gates, base, commit }: TestAction): Promise<ActionResult> {
  const { state, task } = input;
  const change = { ...(await changeOf(input)), base, commit };
  if (gates === "parent") return passGates(input, [tests], { ...change, files: [] });
  const commands = gates === "test" && state.spec.greenfield ? await findCommands(input, commit) : change.commands;
  // A prepared checkout may itself be why they failed.
  const fresh = type === "retest" && recordOf(state, task.id).doubt?.reruns === 0;
  return passGates(input, gatesAt(gates), { ...change, commands }, fresh);
}

/** The task that sets up the tests is tested with the commands that its own work offers. */
async function findCommands({ repo, state }: ActionInput, commit: string): Promise<Commands> {
  const { fs, root } = await filesAt(repo, commit);
  const { settings } = state.spec;
  return withDetected(settings, await detectCommands(fs, root, { testReports: settings.requireProof }));
}
