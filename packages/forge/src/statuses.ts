import type { Checks } from "./forge.js";

/** The name of our own commit status. */
export const STATUS_CONTEXT = "bmad-swarm";

interface Status {
  context?: string | undefined;
  state?: string | undefined;
  target_url?: string | null | undefined;
  description?: string | null | undefined;
}

/** `statuses` are the latest of each name. */
export function checksOfStatuses(statuses: readonly Status[]): Checks {
  const others = statuses.filter(({ context }) => context !== STATUS_CONTEXT);
  return {
    failed: others
      .filter(({ state }) => state === "failure" || state === "error")
      .map(({ context = "", target_url, description }) => ({
        name: context,
        url: target_url ?? "",
        loadOutput: () => Promise.resolve(description ?? ""),
      })),
    pending: others.flatMap(({ state, context = "" }) => (state === "pending" ? context : [])),
    inconclusive: [],
    hidden: [],
  };
}
