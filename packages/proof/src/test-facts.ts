import type { TestFact } from "./model.js";
import { shownByFailure } from "./reports/failures.js";
import type { TestOutcome } from "./reports/outcomes.js";
import { newLinesOfTests, readsSource } from "./source/test-text.js";
import type { Trial } from "./trial.js";

const DECLARED = /(?<=\b(?:function\*? |def |class |func |fn |export const |exports\.)|^const )\w+/gm;

type ById = ReadonlyMap<string, TestOutcome>;

interface Seen {
  base: ById;
  head: ById;
  /** The change's tests without its code. */
  before?: ById;
  /** The same with it, where they were run apart from the suite. */
  direct?: ById;
}

/** The tests that the change added or edited, or that fail without it. */
export function testFactsOf({ roles: { tests, code }, context }: Trial, seen: Seen): TestFact[] {
  const newLinesOf = newLinesOfTests(tests);
  const declared = code.flatMap(({ after }) => after?.match(DECLARED) ?? []);
  const newNames = new Set(declared.filter((name) => context.newWords.has(name)));
  // However such a test words its failure, it may be asking only whether the name is there.
  const usesNewName = (name: string): boolean =>
    newLinesOf(name).some((line) => line.match(/\w+/g)?.some((word) => newNames.has(word)));
  const isTrusted = !readsSource(tests, code);
  const hasNoCode = code.length === 0 && !seen.before;

  return [...seen.head].flatMap(([id, now]): TestFact | [] => {
    const was = seen.base.get(id);
    const isEdited = seen.before !== undefined && newLinesOf(now.name).length > 0;
    // It is not the change's own, and it may have failed by chance.
    if (was?.status === "failed" && !isEdited) return [];
    const without = hasNoCode ? now : seen.before?.get(id);
    const failure = without && shownByFailure(without, context);
    const isNew = !was || now.passes > was.passes;
    if (!isNew && !failure && !isEdited) return [];
    const before = !without || without.status === "skipped" ? "absent" : without.status;
    const after = seen.direct?.get(id)?.status ?? now.status;
    const shown = failure && after === "passed" && isTrusted && !usesNewName(now.name) ? failure : undefined;
    return { id, before, after, ...(shown && { shown }) };
  });
}
