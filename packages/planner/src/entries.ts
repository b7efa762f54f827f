export const entries = ["idea", "requirements", "feature", "change", "bug", "explore", "refactor"] as const;

/** Where a request enters the method. */
export type Entry = (typeof entries)[number];
