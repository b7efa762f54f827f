import type { ChangedTest } from "@bmad/documents";
import type { TestOutcome } from "./reports/outcomes.js";

type ById = ReadonlyMap<string, TestOutcome>;

const ownName = ({ name }: TestOutcome): string => name.split(" > ").at(-1) ?? name;

/** The tests that passed on the base and now fail as they were written (`old`), or no longer run. */
export function changedTestsOf(base: ById, head: ById, old: ById = new Map()): ChangedTest[] {
  const arrived = new Set(
    [...head].filter(([id, { passes }]) => passes > 0 && !base.has(id)).map(([, each]) => ownName(each)),
  );
  const changed = [...base].flatMap(([id, was]): ChangedTest | [] => {
    const now = head.get(id);
    if (was.status !== "passed") return [];
    if (old.get(id)?.status === "failed") return { id, after: "failed" };
    if ((now?.passes ?? 0) >= was.passes) return [];
    const hasMoved = !now && old.get(id)?.status === "passed" && arrived.has(ownName(was));
    return hasMoved ? [] : { id, after: now?.status === "skipped" ? "skipped" : "absent" };
  });
  // An old file that no longer loads fails under a name of its own.
  const unloaded = [...old].filter(([id, { status }]) => status === "failed" && !base.has(id));
  return [...changed, ...unloaded.map(([id]): ChangedTest => ({ id, after: "failed" }))];
}
