import type { CodeFile } from "./code/changed-code.js";
import type { Control } from "./control.js";
import { isInScope } from "./instrument/hits.js";
import { isOpen } from "./judge.js";
import type { ProofFacts, TestFact } from "./model.js";
import { type Coverage, coverageOf, type Mutant, planMutants } from "./mutants/plan.js";
import { mutantsFor, tryMutants } from "./mutants/try-mutants.js";
import { filesRunBy, isUnbreakable } from "./mutants/unbreakable.js";
import { type Reach, unreachedIn } from "./reach.js";
import type { ById } from "./reports/outcomes.js";
import { readsSource } from "./source/test-text.js";
import type { Steps } from "./steps.js";
import type { Trial } from "./trial.js";

const ASSERTS = /assert|expect|raises|should|\bt\.\w|snapshot/i;
const ASKS_FOR_NAME =
  /toBeDefined|toBeUndefined|toBeTypeOf|\btypeof\b|hasattr|callable|expect\([\w.]+\)\.toBeTruthy|assert(\.ok)?\([\w.]+[,)]|assert [\w.]+( is not None)?$/;

const MAX_RUNS = 10;
/** They are kept in the journal, for the tests that a reviewer names. */
const MAX_KEPT_MUTANTS = 500;
/** Where the probes of a file were silent, a few mutants tell whether that is because it runs elsewhere. */
const MAX_FOR_SILENT_FILE = 3;

/** Tries mutants until each changed file has a killed one, and lists the code that is left. */
export function* checkCode(
  trial: Trial,
  known: ProofFacts,
  seen: { reach: Reach; control: Control; suite: ById },
): Steps<ProofFacts> {
  const { reach, control, suite } = seen;
  const coverage = coverageOf(trial, reach);
  const planned = planMutants(trial, coverage);
  const isSilent = (file: CodeFile): boolean => reach.isUnknown(file) && reach.missesAllOf(file);
  const untried = trial.code.flatMap((file) =>
    planned.filter((mutant) => mutant.file === file.path).slice(0, isSilent(file) ? MAX_FOR_SILENT_FILE : undefined),
  );
  const needy = trial.code.filter((file) => file.isProduct && (reach.isUnknown(file) || !reach.missesAllOf(file)));
  const tried = yield* tryMutants(
    trial,
    { ...known, untried },
    {
      name: "mutants",
      maxRuns: MAX_RUNS,
      files: needy.map(({ path }) => path),
      groups: [known.tests.map(({ id }) => id)],
      passes: (id) => (control.outcomes.get(id) ?? suite.get(id))?.status === "passed",
    },
  );

  const unsafe = coverage.filter((each) => isUnsafe(trial, each, planned));
  const unbreakable = trial.code.filter((file) => isUnbreakable(file, reach, tried));
  const runsOnlyUnbreakable = (test: TestFact): boolean => {
    const files = unbreakable.length > 0 ? filesRunBy(test.id, trial.code, reach) : [];
    return files.length > 0 && files.every((file) => unbreakable.includes(file)) && checksResult(trial, test);
  };
  const tests = tried.tests.map((test): TestFact => {
    // A file that ends early is reported as one test that passed.
    const isFile = trial.basis === "tests" && suite.get(test.id)?.isWhole;
    if (!isOpen(test) || isFile) return test;
    const runsUnsafe = asserts(trial, test) && unsafe.some(({ scope }) => isInScope(test.id, {}, scope));
    return runsUnsafe || runsOnlyUnbreakable(test) ? { ...test, shown: "reach" } : test;
  });
  const unreached = trial.code.flatMap((file) =>
    unreachedIn(file, reach, {
      mutants: tried.mutants.filter((mutant) => mutant.file === file.path),
      hasUntried: untried.some((mutant) => mutant.file === file.path),
      isExempt:
        unsafe.some((each) => each.file === file) ||
        unbreakable.includes(file) ||
        isMissedWhenOld(trial, file, known.tests),
    }),
  );
  const left = mutantsFor(tests, tried.untried ?? []).toSorted((a, b) => a.cost - b.cost);
  return { ...tried, tests, unreached, untried: left.slice(0, MAX_KEPT_MUTANTS) };
}

/** With no sandbox: whether what the scope's tests may be checking has no mutant that is safe to run. */
function isUnsafe({ guards }: Trial, { file, scope, sites }: Coverage, planned: readonly Mutant[]): boolean {
  if (!guards) return false;
  const hasEffects = sites.some(({ mutator }) => /^(throw|call|condition)$/.test(mutator));
  return hasEffects || !planned.some((mutant) => mutant.file === file.path && mutant.scope === scope);
}

function asserts(trial: Trial, { id }: TestFact): boolean {
  const lines = trial.newLinesOf(id);
  return lines.length === 0 || lines.some((line) => ASSERTS.test(line));
}

/** With no mutant to try, only the test's text can show that it checks a result, and not merely that a name exists. */
function checksResult(trial: Trial, { id }: TestFact): boolean {
  const [, ...body] = trial
    .newLinesOf(id)
    .join("\n")
    .split(/=>|\{|\):/);
  const statements = body.join(" ").split(/[;\n]/);
  const { tests, code } = trial.roles;
  return statements.some((each) => ASSERTS.test(each) && !ASKS_FOR_NAME.test(each)) && !readsSource(tests, code);
}

/** A one-file fix may have no useful mutant. A test that fails on the old version then counts as killing one. */
function isMissedWhenOld({ code }: Trial, file: CodeFile, tests: readonly TestFact[]): boolean {
  const isAlone = code.every((other) => other === file || other.functions.length + other.sites.length === 0);
  const isFix = !file.isAdded && file.functions.every(({ isAltered }) => isAltered);
  return isAlone && isFix && tests.some(({ shown }) => shown !== undefined);
}
