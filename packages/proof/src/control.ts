import { type Hit, hitsOf } from "./instrument/hits.js";
import { failedOnAssertion } from "./reports/failures.js";
import type { ById } from "./reports/outcomes.js";
import type { Steps } from "./steps.js";
import type { Trial } from "./trial.js";

/** The change's tests on its own code, run in the same way as they will be on old code and on mutants. */
export interface Control {
  /** The arguments for `testFiles`. */
  files: string[] | undefined;
  outcomes: ById;
  hits: Hit[];
  /** The instrumented copy did not work as the real one does, so some code may have run unseen. */
  isIncomplete: boolean;
}

export function* runControl(trial: Trial, suite: ById, files: string[] | undefined): Steps<Control> {
  const run = trial.withProbes(files);
  const probed = run && (yield run);
  const outcomes: ById = probed ? trial.read(probed) : new Map();
  const hits = probed ? hitsOf(probed) : [];
  // A failed assertion is real. Any other new failure may have been caused by the probes.
  const doubtful = [...outcomes].filter(
    ([id, outcome]) =>
      outcome.status === "failed" && suite.get(id)?.status !== "failed" && !failedOnAssertion(outcome, trial.context),
  );
  if (outcomes.size > 0 && doubtful.length === 0) return { files, outcomes, hits, isIncomplete: false };

  // With no sandbox, a trial gets fewer variables than the suite did.
  const differs = files !== undefined || (trial.guards && trial.code.some(({ sites }) => sites.length > 0));
  const plain = differs ? trial.read(yield trial.alone(files)) : suite;
  // Where the chosen files give no report, `test_files` does not suit them.
  if (plain.size === 0 && files) return yield* runControl(trial, suite, undefined);
  const asserted = [...outcomes].filter(([, outcome]) => failedOnAssertion(outcome, trial.context));
  const isIncomplete = outcomes.size === 0 || doubtful.some(([id]) => plain.get(id)?.status !== "failed");
  return { files, outcomes: new Map([...plain, ...asserted]), hits, isIncomplete };
}
