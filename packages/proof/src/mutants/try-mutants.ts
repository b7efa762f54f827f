import { listSome } from "@bmad/core";
import { isInScope } from "../instrument/hits.js";
import { withMutants } from "../instrument/instrument.js";
import { isOpen } from "../judge.js";
import type { MutantFact, ProofFacts, TestFact, TestRun } from "../model.js";
import { failedOnAssertion } from "../reports/failures.js";
import type { TestOutcome } from "../reports/outcomes.js";
import type { Steps } from "../steps.js";
import type { Trial } from "../trial.js";
import type { Mutant } from "./plan.js";
import { type Goal, scheduleRun } from "./schedule.js";

/** A file is given up after `runs`, or sooner where each run could try it on many tests. */
const PER_FILE = { runs: 6, fewerRuns: 2, manyMutants: 12 };
/** In the first run most tests are kept for the mutant that they are likeliest to kill. */
const FIRST_RUN_PER_FILE = 8;
const RESULTS: MutantFact["result"][] = ["not-run", "survived", "crashed", "killed"];

export interface Campaign {
  /** The start of its runs' keys. */
  name: string;
  maxRuns: number;
  /** Each needs a killed mutant. */
  files: string[];
  /** In each, one test must count. */
  groups: TestFact["id"][][];
  /** Whether a test passes without mutants. */
  passes: (id: string) => boolean;
}

/** Runs `facts.untried` until the campaign has what it needs, or its runs are spent. */
export function* tryMutants(trial: Trial, facts: ProofFacts, campaign: Campaign): Steps<ProofFacts> {
  const tests = facts.tests.map((test) => ({ ...test }));
  const results = new Map(facts.mutants.map((mutant) => [mutant.title, mutant]));
  const runs: Mutant[][] = [];
  let queue = facts.untried ?? [];

  function goalOf(file: string): Goal | [] {
    const counts = runs.map((run) => run.filter((mutant) => mutant.file === file).length).filter(Boolean);
    const hadMany = counts.length >= PER_FILE.fewerRuns && counts.reduce((a, b) => a + b) >= PER_FILE.manyMutants;
    const isKilled = [...results.values()].some((each) => each.file === file && each.result === "killed");
    if (isKilled || hadMany || counts.length >= PER_FILE.runs) return [];
    const limit = runs.length === 0 ? FIRST_RUN_PER_FILE : Number.POSITIVE_INFINITY;
    return { mutants: queue.filter((mutant) => mutant.file === file), limit };
  }

  while (runs.length < campaign.maxRuns) {
    const lacking = campaign.groups
      .map((ids) => tests.filter(({ id }) => ids.includes(id)))
      .filter((group) => !group.some(({ shown }) => shown) && runs.length < PER_FILE.runs)
      .map((group): Goal => ({ mutants: mutantsFor(group, queue), limit: FIRST_RUN_PER_FILE }));
    const goals = [...campaign.files.flatMap(goalOf), ...lacking];
    const mutants = scheduleRun(goals, mutantsFor(tests, queue), runs.flat());
    if (mutants.length === 0) break;
    runs.push(mutants);
    queue = queue.filter((mutant) => !mutants.includes(mutant));

    const result = yield runOf(trial, `${campaign.name}-${runs.length}`, mutants, facts.files);
    const outcomes = trial.read(result);
    const failures = [...outcomes].filter(([id, { status }]) => status === "failed" && campaign.passes(id));
    const met = new Map<Mutant, MutantFact["result"]>();
    for (const [id, outcome] of failures) {
      const causes = causesOf(id, outcome, mutants);
      // With its `throw` removed, a test that expects an error often fails on another error further on. That is a kill
      // too.
      const missedItsError =
        !outcome.isWhole && causes.length > 0 && causes.every(({ mutator }) => mutator === "throw");
      const isKill = missedItsError || failedOnAssertion(outcome, trial.context);
      const test = tests.find((each) => each.id === id);
      if (isKill && test && isOpen(test)) test.shown = "mutant";
      const isClear = new Set(causes.map(({ file }) => file)).size === 1;
      for (const cause of causes) {
        if (met.get(cause) !== "killed") met.set(cause, isKill && isClear ? "killed" : "crashed");
      }
    }
    const hasRun = !result.timedOut && [...outcomes.keys()].some(campaign.passes);
    const isClean = hasRun && [...outcomes].every(([id, { status }]) => status !== "failed" || campaign.passes(id));
    for (const mutant of mutants) {
      const { file, title } = mutant;
      const now = met.get(mutant) ?? (hasRun ? "survived" : "not-run");
      const best = Math.max(RESULTS.indexOf(now), RESULTS.indexOf(results.get(title)?.result ?? now));
      results.set(title, { file, title, result: RESULTS[best] ?? now });
      if (now === "survived" && isClean) queue = queue.filter((other) => !isImpliedBy(mutant, other));
    }
  }
  return { ...facts, tests, mutants: [...results.values()], untried: queue };
}

/** The mutants that may yet make one of these tests count. */
export function mutantsFor(tests: readonly TestFact[], mutants: readonly Mutant[]): Mutant[] {
  const open = tests.filter(isOpen);
  const scopes = [...new Set(mutants.map(({ scope }) => scope))];
  const wanted = new Set(scopes.filter((scope) => open.some(({ id }) => isInScope(id, {}, scope))));
  return mutants.filter(({ scope }) => wanted.has(scope));
}

function causesOf(id: string, outcome: TestOutcome, mutants: Mutant[]): Mutant[] {
  const matches = mutants.filter(({ scope }) => isInScope(id, outcome, scope));
  // One title may be the end of another.
  const titleOf = ({ scope }: Mutant): number => scope.split("\t")[1]?.length ?? 0;
  const longest = Math.max(...matches.map(titleOf));
  return matches.length > 0 ? matches.filter((each) => titleOf(each) === longest) : mutants.length === 1 ? mutants : [];
}

/**
 * If a mutant of many sites survives, so would one of any subset, except that two wrong return values can cancel out.
 */
function isImpliedBy(survivor: Mutant, { scope, sites }: Mutant): boolean {
  return survivor.mutator !== "return" && scope === survivor.scope && sites.every((id) => survivor.sites.includes(id));
}

function runOf(trial: Trial, name: string, mutants: Mutant[], ownFiles: string[] | undefined): TestRun {
  const write: Record<string, string> = {};
  for (const file of trial.code) {
    const switches: Record<number, string[]> = {};
    for (const { sites, scope } of mutants.filter((mutant) => mutant.file === file.path)) {
      for (const id of sites) switches[id] = [...(switches[id] ?? []), scope];
    }
    if (Object.keys(switches).length > 0) write[file.path] = withMutants(file, switches);
  }
  const titles = [...new Set(mutants.map(({ title }) => title))];
  const title =
    titles.length === 1 ? `a mutant, ${titles[0]}` : `${titles.length} mutants of ${listSome(Object.keys(write), 3)}`;
  return trial.withMutants(name, title, write, ownFiles && filesFor(mutants, ownFiles));
}

/** Old tests may be the only ones to run some code. If their files are not known, the whole suite runs. */
function filesFor(mutants: Mutant[], ownFiles: string[]): string[] | undefined {
  const paths = [...new Set(mutants.map(({ testPath }) => testPath))];
  const isOwn = (path: string): boolean => ownFiles.some((own) => `/${own}`.endsWith(`/${path.replace(/^\.\//, "")}`));
  const others = paths.filter((path) => path !== "" && !isOwn(path));
  if (!others.every((path) => path.startsWith("./"))) return undefined;
  return [...ownFiles, ...others.map((path) => path.slice(2))];
}
