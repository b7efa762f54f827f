import type { StoredPlan } from "@bmad/artifact-store";
import type { RunSpec } from "../../engine/spec.js";
import type { Repo } from "../../repo.js";
import { loadRuns, viewRun } from "../runs.js";
import type { RunView } from "../view.js";
import type { RunBase } from "../waiting.js";
import { digestOf, loadDigests, type RunDigest } from "./digest.js";
import { openRemarks, type Remark } from "./remarks.js";

/** The runs of one plan, newest first. */
export interface Past {
  /** All of them, since what was given up was paid for too. */
  paid: RunDigest[];
  /** Those whose work the product has, or that wait on their branch. */
  kept: RunDigest[];
  /** Those from the user's branch that are neither given up nor cleared away. */
  runs: RunView[];
  /** Of the first of `runs`. */
  spec?: RunSpec | undefined;
  /** Whether `resume` would take up another run than that. */
  hasNewer?: boolean;
}

export const NO_PAST: Past = { paid: [], kept: [], runs: [] };

export async function loadPast(repo: Repo, { base, stream }: RunBase, stored: StoredPlan): Promise<Past> {
  const cleared = await loadDigests(repo);
  const isOfPlan = (digest: RunDigest): boolean =>
    digest.stream === (stream?.name ?? null) && digest.initiative === stored.plan.initiative;
  const past: Past = { paid: [], kept: [], runs: [] };
  const givenUp = new Set<string>();
  // A run from another branch is part of this one once its stories are.
  const named = new Set(Object.values(stored.evidence).map(({ run }) => run));
  for await (const state of loadRuns(repo)) {
    const { spec, discarded } = state;
    const view = await viewRun(repo, state);
    const digest = digestOf(view, spec);
    if (discarded) givenUp.add(spec.branch);
    const isOwn = isOfPlan(digest) && spec.base === base && !givenUp.has(spec.branch);
    if (isOwn) past.runs.push(view);
    else if (past.runs.length === 0) past.hasNewer = true;
    past.spec ??= isOwn ? spec : undefined;
    if (!isOfPlan(digest) || cleared.some(({ id }) => id === spec.id)) continue;
    past.paid.push(digest);
    if (isOwn || named.has(spec.id)) past.kept.push(digest);
  }
  for (const digest of cleared.filter(isOfPlan)) {
    past.paid.push(digest);
    if (digest.base === base || named.has(digest.id)) past.kept.push(digest);
  }
  for (const list of [past.paid, past.kept]) list.sort((a, b) => b.id.localeCompare(a.id));
  return past;
}

export function remarksIn({ kept }: Past, { evidence }: StoredPlan): Remark[] {
  const pending = kept.find(({ hasTested }) => hasTested)?.pending ?? [];
  const closed = kept.flatMap(({ id: run, closed: ids }) => ids.map((id) => ({ id, run })));
  return openRemarks([...pending, ...kept.flatMap(({ remarks }) => remarks)], closed, evidence);
}
