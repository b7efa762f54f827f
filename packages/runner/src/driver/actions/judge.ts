import { BmadError } from "@bmad/core";
import type { ActionResult, TestAction } from "../../engine/effects.js";
import { kindOf } from "../../engine/kinds.js";
import { factsOf, isGateStep, type Work } from "../../engine/results.js";
import { recordOf, workOf } from "../../engine/state.js";
import { rewordableBy } from "../../engine/steering.js";
import type { Gate, TaskChange } from "../../gates/gate.js";
import { gatesAt, judge, withoutWork } from "../../gates/index.js";
import { mayHoldPlan } from "../../gates/protected-files.js";
import { type Diff, jobRunner, loadDiff, loadLeaks } from "../change.js";
import { loadClashes } from "../clashes.js";
import { runCommand } from "../context.js";
import { appOf, qaInput } from "./acceptance.js";
import type { ActionInput } from "./input.js";

/** More paths than this say nothing more about whom the work may conflict with. */
/** After so long, the user is told which command comes next. */
const QUIET_MS = 30_000;
const MAX_PATHS = 1000;

const KEPT_DIFFS = 32;

export async function diffOf({ context: { diffs }, repo }: ActionInput, work: Work): Promise<Diff> {
  const name = `${work.base} ${work.commit}`;
  const diff = diffs.get(name) ?? (await loadDiff(repo, work));
  diffs.set(name, diff);
  for (const old of [...diffs.keys()].slice(0, -KEPT_DIFFS)) diffs.delete(old);
  return diff;
}

export async function changeOf(input: ActionInput): Promise<TaskChange> {
  const { state, task, repo, plan, commands } = input;
  const work = workOf(state, task.id);
  const record = recordOf(state, task.id);
  const { step = "work", account, conflict, original } = record;
  return {
    ...work,
    ...(await diffOf(input, work)),
    task,
    settings: state.spec.settings,
    commands,
    ...(isGateStep(step) ? { step, facts: factsOf(record, step) } : { facts: {} }),
    account,
    conflict,
    original,
    stored: plan.stored,
    protection: plan.protection,
    scratch: repo.scratch,
  };
}

export async function passGates(
  { task, context, repo, plan, scope }: ActionInput,
  gates: readonly Gate[],
  change: TaskChange,
  { fresh = false, reuse: reusesAll = false }: Pick<TestAction, "fresh" | "reuse"> = {},
): Promise<ActionResult> {
  const wording = plan.fingerprintsOf(task);
  let commands = 0;
  let toldAt = repo.now().getTime();
  const run = jobRunner(
    repo,
    async (request, reuse) => {
      // A gate takes a command that was stopped for one that failed, and would ask for more.
      if (scope.watch.signal.aborted) {
        throw new BmadError("cancelled", "The step was stopped.", { hint: "Resume the run." });
      }
      const known = (reuse || reusesAll) && context.passes.get(request);
      if (request.trial || (!known && repo.now().getTime() - toldAt > QUIET_MS)) {
        context.onNotice?.(`${task.id}: ${request.label}${request.trial ? "" : " (running)"}`);
        toldAt = repo.now().getTime();
      }
      return known || runCommand(context, scope, request, commands++ === 0 && fresh);
    },
    context.executor,
  );
  const verdict = await judge(gates, change, run);
  // A command that was stopped says nothing, although a gate may have made something of it.
  if (commands > 0 && scope.watch.signal.aborted) return { type: "aborted" };
  if (verdict.passed) return { type: "passed", facts: verdict.facts, plan: wording };
  const { reason, detail, retryFrom, final, failure, restore, facts } = verdict;
  return { type: "rejected", reason, detail, retryFrom, final, failure, restore, facts, plan: wording };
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
    ...(await qaInput(input)),
    plans,
    rewords: rewordableBy(input.state, task),
    clashes: await loadClashes(input.repo, change, recordOf(input.state, task.id).contested ?? []),
    leaks: await loadLeaks(input.repo, change),
    output: await plan.outputAt(task, commit),
  });
  if (result.type === "rejected" && result.restore) {
    return { ...result, detail: "Those files have been put back as they were." };
  }
  if (result.type !== "passed") return result;
  return { ...result, facts: { ...result.facts, paths: files.slice(0, MAX_PATHS).map(({ fullPath }) => fullPath) } };
}

export async function test(input: ActionInput, action: TestAction): Promise<ActionResult> {
  const { gates: step, base, commit, only } = action;
  const { queue } = input.state;
  const place = queue.findIndex(({ task }) => task === action.task);
  const ahead = place === -1 ? [] : queue.slice(0, place);
  const stored = input.plan.storedAfter(ahead.map(({ task }) => task));
  const change = { ...(await changeOf(input)), base, commit, stored, app: await appOf(input, commit, base) };
  const gates = gatesAt(step).filter(({ name }) => only === undefined || name === only);
  if (only !== undefined && commit === base) return passGates(input, gates, withoutWork(change), action);
  return passGates(input, gates, change, action);
}
