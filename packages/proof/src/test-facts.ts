import type { TestFact } from "./model.js";
import { proofByFailure } from "./reports/failures.js";
import type { ById } from "./reports/outcomes.js";
import { readsSource } from "./source/test-text.js";
import type { Trial } from "./trial.js";

interface Seen {
  base: ById;
  head: ById;
  /** The change's tests without its code. */
  before: ById | undefined;
  /** The same with it. */
  control: ById;
  /** The new ids of old tests. */
  renamed: ReadonlySet<string>;
  /** Whether any test ran any of the changed code, as far as probes can tell. */
  runsCode: boolean;
}

/** The tests that the change added or edited, or that fail without it. */
export function testFactsOf(trial: Trial, seen: Seen): TestFact[] {
  const { roles, context } = trial;
  const newNames = new Set(context.newNames);
  const isTrusted = seen.runsCode && !readsSource(roles.tests, roles.code);
  const hasNoCode = roles.code.length === 0 && !seen.before;

  return [...seen.head].flatMap(([id, now]): TestFact | [] => {
    if (seen.renamed.has(id)) return [];
    const was = seen.base.get(id);
    const newLines = trial.newLinesOf(id);
    const isEdited = !hasNoCode && newLines.length > 0;
    // It is not the change's own, and it may have failed by chance.
    if (was?.status === "failed" && !isEdited) return [];
    const without = hasNoCode ? now : seen.before?.get(id);
    const failure = without && proofByFailure(without, context);
    const isNew = !was || now.passes > was.passes;
    if (!isNew && !failure && !isEdited) return [];
    const before = !without || without.status === "skipped" ? "absent" : without.status;
    const failsAlone = now.status === "passed" && seen.control.get(id)?.status === "failed";
    // A test that uses a new name may fail on the old code only because the name is missing, whatever its message says.
    const usesNewName = newLines.some((line) => line.match(/\w+/g)?.some((word) => newNames.has(word)));
    const shown = now.status === "passed" && !failsAlone && isTrusted && !usesNewName ? failure : undefined;
    return { id, before, after: now.status, ...(shown && { shown }), ...(failsAlone && { failsAlone }) };
  });
}
