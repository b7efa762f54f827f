import type { DependencyPlace, Story } from "../model.js";
import { addTo } from "../text/collections.js";

type Needs = Pick<Story, "dependencies" | "dependenciesAt">;

interface Edge {
  story: string;
  needed: string;
  among: DependencyPlace["among"];
  isForward: boolean;
}

/**
 * What a story needs of a later epic, or of an earlier one as a whole, cannot be a story that waits for it.
 * A cycle of stories that name each other is left, to be reported.
 */
export function withoutFalseCycles(resolved: Needs[], positions: Map<string, number>): Needs[] {
  const edges = [...positions].map(([story, position]) => {
    const { dependencies, dependenciesAt } = resolved[position] ?? {};
    return (dependencies ?? []).map((needed, index): Edge => {
      const isForward = (positions.get(needed) ?? 0) > position;
      return { story, needed, among: dependenciesAt?.[index]?.among, isForward };
    });
  });
  const all = edges.flat();
  if (!all.some(({ isForward }) => isForward)) return resolved;
  const named = all.filter(({ among }) => !among);
  const [waiting, naming] = [reach(all, "needed", "story"), reach(named, "needed", "story")];
  // Only these can be waited for by an earlier story, so no other is searched from.
  const pulledForward = reach(named, "story", "needed")(named.flatMap((edge) => (edge.isForward ? edge.needed : [])));

  return resolved.map((own, position) => {
    const from = edges[position] ?? [];
    const parts = from.filter(({ among, isForward }) => among === "part" && isForward);
    const earlier = from.filter(({ story, among, isForward }) => among && !isForward && pulledForward.has(story));
    const dropped = new Set([...closingCycles(parts, waiting), ...closingCycles(earlier, naming)]);
    if (dropped.size === 0) return own;
    const isKept = (_: unknown, index: number): boolean => !dropped.has(from[index]);
    return {
      dependencies: own.dependencies?.filter(isKept) ?? null,
      dependenciesAt: own.dependenciesAt?.filter(isKept),
    };
  });
}

type Reach = (start: string[]) => Set<string>;

/** Gives the stories that `edges` lead to from a start, directly or not, with the start itself. */
function reach(edges: Edge[], from: "story" | "needed", to: "story" | "needed"): Reach {
  const next = new Map<string, string[]>();
  for (const edge of edges) addTo(next, edge[from], edge[to]);
  return (start) => {
    const reached = new Set(start);
    for (const id of reached) for (const other of next.get(id) ?? []) reached.add(other);
    return reached;
  };
}

/** Those of one story's `edges` that point at a story which waits for it. */
function closingCycles(edges: Edge[], dependentsOf: Reach): (Edge | undefined)[] {
  const dependents = dependentsOf(edges.slice(0, 1).map(({ story }) => story));
  return edges.filter(({ needed }) => dependents.has(needed));
}
