// An earlier story's test that a change has edited is tried on mutants of that story's code, as it was when it was new.

import type { TestPlace } from "@bmad/documents";
import { type ChangedFile, classifyFile, mayWeaken, measureKills } from "@bmad/proof";
import type { CommandResult } from "./command.js";
import type { Results, TaskChange } from "./gate.js";
import { type PendingJobs, readBothSides } from "./gate.js";
import type { CitedTest } from "./lasting-proof.js";
import { jobOf } from "./proof-jobs.js";
import { suiteOnBase } from "./tests.js";

/** A cited test, with the id and the place that the work leaves it. */
interface Kept {
  test: CitedTest;
  id: string;
  place: TestPlace | undefined;
}

/** Those that kill a mutant as the base has them, and none as the work leaves them. */
export function weakenedTests(
  change: TaskChange,
  results: Results,
  suite: CommandResult,
  kept: readonly Kept[],
): CitedTest[] | PendingJobs {
  const { base, commit, files } = change;
  const edited = files.filter((file) => file.change !== "added").map(({ path }) => path);
  const helpers = edited.filter((path) => /^test(-support|-settings)?$/.test(classifyFile(path)));
  const near = kept.filter(
    ({ test, place }) => place && test.place && (helpers.length > 0 || edited.includes(test.place.file)),
  );
  if (near.length === 0) return [];

  const code = near.flatMap(({ test }) => test.evidence.files?.code ?? []);
  const places = near.flatMap(({ test, place }) => [test.place?.file ?? [], place?.file ?? []].flat());
  const paths = [...new Set([...places, ...helpers, ...code])];
  const sides = readBothSides(change, results, "cited", paths);
  if ("needs" in sides) return sides;
  const { before, after } = sides;
  const versionsOf = (path: string, now = path): ChangedFile => ({
    path: now,
    change: "modified",
    before: before[path],
    after: after[now],
  });
  const suspects = near.filter(({ test, place }) =>
    mayWeaken(
      versionsOf(test.place?.file ?? "", place?.file),
      helpers.map((path) => versionsOf(path)),
    ),
  );
  if (suspects.length === 0) return [];
  // The parser of the work's own proof may lack the grammar of another story's code.
  const { tools } = results;
  if (!tools || paths.some((path) => !tools.paths.includes(path))) return { needs: [{ type: "tools", paths }] };

  const killersAt = (head: string, texts: typeof before, run: CommandResult, tests: readonly Omit<Kept, "test">[]) => {
    const wanted = new Set([
      ...suspects.flatMap(({ test }) => test.evidence.files?.code ?? []),
      ...tests.flatMap(({ place }) => place?.file ?? []),
    ]);
    const asNew = [...wanted].flatMap((path): ChangedFile | [] =>
      texts[path] === undefined ? [] : { path, change: "added", after: texts[path] },
    );
    const { test = "", testFiles } = change.commands;
    const asChange = { ...tools, base: "cited", head, files: asNew, commands: { test, testFiles } };
    const next = measureKills(
      asChange,
      run,
      tests.map(({ id }) => id),
      results.commands,
    );
    return "runs" in next ? { needs: next.runs.map((each) => jobOf(change, each)) } : next.facts;
  };
  const now = killersAt(commit, after, suite, suspects);
  if ("needs" in now) return now;
  const idle = suspects.filter(({ id }) => !now.includes(id)).map(({ test }) => test);
  if (idle.length === 0) return [];
  const onBase = suiteOnBase(change, results);
  const then = "needs" in onBase ? onBase : killersAt(base, before, onBase, idle);
  return "needs" in then ? then : idle.filter(({ id }) => then.includes(id));
}
