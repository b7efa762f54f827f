import { overlaps } from "../instrument/hits.js";
import { isOneTest, type Mutant } from "./plan.js";

/** What trying the same mutant on one more test adds to its cost, so that a run tries several kinds. */
const REPEAT_COST = 0.25;

/** A file that has no killed mutant, or some tests of which none has killed one. */
export interface Goal {
  mutants: Mutant[];
  /** How many of them one run may hold. */
  limit: number;
}

/**
 * The mutants for one run. No test meets more than one, so each failure has one cause. Goals choose round-robin, those with the
 * least choice first. `extra` fills the tests that are left over, which costs nothing.
 */
export function scheduleRun(goals: readonly Goal[], extra: readonly Mutant[], tried: readonly Mutant[]): Mutant[] {
  const chosen: Mutant[] = [];
  const uses = new Map<string, number>();
  const use = ({ title }: Mutant): void => void uses.set(title, (uses.get(title) ?? 0) + 1);
  const costOf = ({ cost, title }: Mutant): number => cost + REPEAT_COST * (uses.get(title) ?? 0);
  tried.forEach(use);
  const choiceOf = ({ mutants }: Goal): number => new Set(mutants.map(({ scope }) => scope)).size;
  // A goal whose mutants each occupy a whole test file would crowd out many others, so it chooses last.
  const isGreedy = ({ mutants }: Goal): number => Number(!mutants.some(({ scope }) => isOneTest(scope)));
  const queues = goals
    .toSorted((a, b) => isGreedy(a) - isGreedy(b) || choiceOf(a) - choiceOf(b))
    .map((goal) => ({ ...goal }));

  while (queues.some(({ mutants, limit }) => mutants.length > 0 && limit > 0)) {
    for (const queue of queues) {
      if (queue.mutants.length === 0 || queue.limit-- <= 0) continue;
      const best = queue.mutants.reduce((a, b) => (costOf(b) < costOf(a) ? b : a));
      chosen.push(best);
      use(best);
      for (const each of queues) each.mutants = each.mutants.filter(({ scope }) => !overlaps(scope, best.scope));
    }
  }
  if (chosen.length === 0) return [];
  for (const mutant of extra.toSorted((a, b) => a.cost - b.cost)) {
    if (!chosen.some(({ scope }) => overlaps(scope, mutant.scope))) chosen.push(mutant);
  }
  return chosen;
}
