import { type Query, QueryClient } from "@tanstack/react-query";

/** What a query's key starts with. Events say which topics are out of date; none does for `fixed`. */
type Topic = "store" | "plan" | "runs" | "log" | "chats" | "chat" | "resources" | "settings" | "fixed";
export type Key = [Topic, ...string[]];

const TICK_MS = 80;

/** The least time between two fetches. A run reports many changes a second, and the server may be running it too. */
const REST_MS: Partial<Record<Topic, number>> = { store: 1000, plan: 300, runs: 400, log: 400, chats: 500 };

export const cache = new QueryClient({
  // The server is on this machine, so being offline is no reason to wait.
  defaultOptions: {
    queries: { networkMode: "always", retry: false, staleTime: 5000 },
    mutations: { networkMode: "always" },
  },
});

const outdated = new Set<Query>();
let timer: number | undefined;

/** Fetches again, soon, whatever has a key that starts like this one. */
export function markOutdated(queryKey: Key | []): void {
  for (const query of cache.getQueryCache().findAll({ queryKey, predicate: canChange })) outdated.add(query);
  timer ??= window.setTimeout(refetchOutdated, TICK_MS);
}

/** Resolves once all that is shown has been fetched again. */
export function refreshAll(): Promise<void> {
  return cache.invalidateQueries({ predicate: canChange });
}

function canChange({ queryKey, state }: Query): boolean {
  return queryKey[0] !== "fixed" || state.status === "error";
}

function refetchOutdated(): void {
  for (const query of outdated) {
    const { queryKey, state } = query;
    const isResting = Date.now() < state.dataUpdatedAt + (REST_MS[queryKey[0] as Topic] ?? 0);
    // An answer on its way may be older than the change, and to cancel it could starve a slow query.
    if (state.fetchStatus !== "idle" || isResting) continue;
    outdated.delete(query);
    void cache.invalidateQueries({ queryKey, exact: true });
  }
  timer = outdated.size > 0 ? window.setTimeout(refetchOutdated, TICK_MS) : undefined;
}
