// Judging outside the merge queue, by the same gates and the same policy for reruns.

import { describeIntermittent, failedIn, nextRerun, type Reruns, withRun } from "../engine/reruns.js";
import { factsOf, type GateStep, type StepResults } from "../engine/results.js";
import type { CommandResult } from "../gates/command.js";
import type { Gate, TaskChange, Verdict } from "../gates/gate.js";
import { gatesAt, type JobRunner, judge, withoutWork } from "../gates/index.js";
import { better } from "./passes.js";

/** Takes a change through `steps`, until one rejects it. The verdict has the diagnostics and the facts of them all. */
export async function judgeSteps(
  steps: readonly GateStep[],
  change: TaskChange,
  run: JobRunner,
  signal?: AbortSignal,
): Promise<{ verdict: Verdict; results: StepResults }> {
  const { base, commit } = change;
  const judged = { work: { base, commit }, results: {} as StepResults };
  let verdict: Verdict = { passed: true };
  for (const step of steps) {
    const known = { ...change, step, facts: factsOf(judged, step) };
    const next = await judgeWithReruns(gatesAt(step), known, run, signal);
    const { passed, facts = {}, diagnostics = [] } = next;
    judged.results = { ...judged.results, [step]: { step, subject: { commit, parent: base }, passed, facts } };
    verdict = {
      ...next,
      facts: { ...known.facts, ...facts },
      diagnostics: [...(verdict.diagnostics ?? []), ...diagnostics],
    };
    if (!passed) break;
  }
  return { verdict, results: judged.results };
}

async function judgeWithReruns(
  gates: readonly Gate[],
  change: TaskChange,
  run: JobRunner,
  signal: AbortSignal | undefined,
): Promise<Verdict> {
  const kept = new Map<string, CommandResult>();
  /** With `again`, a gate's own commands are run anew, and only what it compares them with is remembered. */
  const jobs =
    (again: boolean): JobRunner =>
    async (job) => {
      if (job.type !== "command") return run(job);
      const name = JSON.stringify(job);
      const known = kept.get(name);
      const result = (!again || job.reuse) && known ? known : (await run(job)).commands?.[job.key];
      if (!result) return {};
      kept.set(name, better(known, result));
      return { commands: { [job.key]: result } };
    };

  const excused = new Set<string>();
  for (;;) {
    const verdict = await judge(gates, change, jobs(false));
    if (verdict.passed || !verdict.failure || excused.has(verdict.failure.gate)) return verdict;
    const { failure } = verdict;
    const only = gates.filter(({ name }) => name === failure.gate);
    let seen: Reruns = { failure, crowded: false, runs: [failedIn(failure)], parentRuns: [] };
    for (let next = nextRerun(seen, []); next !== "excused"; next = nextRerun(seen, [])) {
      if (next === "intermittent") {
        const { reason, advice } = describeIntermittent(seen);
        return { ...verdict, reason, detail: `${advice}\n\n${verdict.detail ?? ""}` };
      }
      // If the commit never passed, it cannot land, so there is no point in testing its parent.
      const isHopeless = next === "parent" && seen.runs.every((failed) => failed.length > 0);
      if ((next !== "commit" && next !== "parent") || isHopeless || signal?.aborted) return verdict;
      const again = await judge(only, next === "parent" ? withoutWork(change) : change, jobs(true));
      seen = withRun(seen, next, again.passed ? undefined : (again.failure ?? failure));
    }
    excused.add(failure.gate);
  }
}
