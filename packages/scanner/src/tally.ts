export interface Count {
  name: string;
  count: number;
}

/** The most frequent first, and equals in order of name so that the result is stable. */
export function tally(names: (string | undefined)[]): Count[] {
  const counts = new Map<string, number>();
  for (const name of names) if (name !== undefined) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .map(([name, count]) => ({ name, count }))
    .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
}
