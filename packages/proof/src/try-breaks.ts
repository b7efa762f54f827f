import { planBreaks } from "./breaks/breaks.js";
import { NO_ERROR, WRONG_RESULT } from "./breaks/sites.js";
import { citedTests } from "./judge.js";
import type { Measurement, ProofFacts, Results, TestFact } from "./model.js";
import { failedOnAssertion } from "./reports/failures.js";
import type { Trial } from "./trial.js";

const MAX_BREAKS = 10;

function isOpen({ before, after, shown }: TestFact): boolean {
  return before !== "passed" && after === "passed" && !shown;
}

/** Breaks the new code until one of the change's tests has shown itself, and so has one of each list in `cited`. */
export function tryBreaks(trial: Trial, known: ProofFacts, results: Results, cited: string[][]): Measurement {
  const facts = { ...known, tests: known.tests.map((test) => ({ ...test })), breaks: [...known.breaks] };
  const groups = [facts.tests, ...cited.map((names) => citedTests(facts.tests, names))];
  const isOver = (): boolean =>
    facts.breaks.length >= MAX_BREAKS ||
    groups.every((group) => group.some(({ shown }) => shown) || !group.some(isOpen));
  if (isOver()) return { facts };

  const breaks = planBreaks(trial.roles.code, trial.roles.tests.map(({ after }) => after).join("\n"));
  for (const [index, { kind, isBroad, title, files }] of breaks.entries()) {
    if (isOver()) break;
    if (facts.breaks.some((tried) => tried.index === index || tried.exhausts === kind)) continue;
    const run = trial.broken(index, title, files(), facts.files);
    const result = results[run.key];
    if (!result) return { runs: [run] };
    const outcomes = trial.read(result);
    for (const test of facts.tests.filter(isOpen)) {
      const outcome = outcomes.get(test.id);
      // A test that expects an error often meets another in its place, further on.
      const missedItsError = kind === NO_ERROR && outcome?.status === "failed" && !outcome.isWhole;
      if (missedItsError || failedOnAssertion(outcome, trial.context)) test.shown = "break";
    }
    // What passes with every site broken will pass with one, except that two wrong results can make a right one.
    const isSpent =
      isBroad &&
      kind !== WRONG_RESULT &&
      facts.tests.filter(isOpen).every(({ id }) => outcomes.get(id)?.status === "passed");
    facts.breaks.push({
      index,
      title,
      ran: facts.tests.some(({ id }) => outcomes.has(id)),
      ...(isSpent && { exhausts: kind }),
    });
  }
  return { facts };
}
