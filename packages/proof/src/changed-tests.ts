import type { ChangedTest } from "@bmad/documents";
import type { ChangedFile } from "./model.js";
import type { ById } from "./reports/outcomes.js";
import { declaredTests, hasId } from "./source/declared-tests.js";

/** By its old id, each test that passed on the base and passes under another id: it was moved, retitled or named at random. */
export function renamedTests(base: ById, head: ById, files: readonly ChangedFile[]): Map<string, string> {
  const [before, after] = (["before", "after"] as const).map((side) =>
    files.flatMap((file) => declaredTests(file, side)),
  );
  const only = (tests: ById, others: ById): string[] =>
    [...tests].filter(([id, { status }]) => status === "passed" && !others.has(id)).map(([id]) => id);
  const arrived = new Map(only(head, base).map((id) => [id, after?.find((test) => hasId(test, id))]));
  const renamed = new Map<string, string>();
  for (const id of only(base, head)) {
    const was = before?.find((test) => hasId(test, id));
    const [now] =
      [...arrived].find(([other, test]) => (was ? was.body === test?.body : !test && differByOneWord(id, other))) ?? [];
    if (now === undefined) continue;
    renamed.set(id, now);
    arrived.delete(now);
  }
  return renamed;
}

/** A number, a date, a UUID or a random string is one word here. */
function differByOneWord(a: string, b: string): boolean {
  const [these = [], those = []] = [a, b].map((id) => id.replace(/[\w:.-]*\d[\w:.-]*/g, "0").split(/[^\p{L}\p{N}]+/u));
  const others = these.filter((word, at) => word !== those[at]);
  return these.length === those.length && others.length <= Number(these.length > 1);
}

/** The tests that passed on the base and now fail as they were written (`old`), or no longer run. */
export function changedTestsOf(
  base: ById,
  head: ById,
  renamed: ReadonlyMap<string, string>,
  old: ById = new Map(),
): ChangedTest[] {
  const ownName = (name: string): string => name.split(" > ").at(-1) ?? name;
  const arrived = new Set(
    [...head].filter(([id, { passes }]) => passes > 0 && !base.has(id)).map(([, { name }]) => ownName(name)),
  );
  const changed = [...base].flatMap(([id, was]): ChangedTest | [] => {
    const now = head.get(id);
    if (was.status !== "passed") return [];
    if (old.get(id)?.status === "failed") return { id, after: "failed" };
    if ((now?.passes ?? 0) >= was.passes || renamed.has(id)) return [];
    const hasMoved = !now && old.get(id)?.status === "passed" && arrived.has(ownName(was.name));
    return hasMoved ? [] : { id, after: now?.status === "skipped" ? "skipped" : "absent" };
  });
  // An old file that no longer loads fails under a name of its own.
  const unloaded = [...old].filter(([id, { status }]) => status === "failed" && !base.has(id));
  return [...changed, ...unloaded.map(([id]): ChangedTest => ({ id, after: "failed" }))];
}
