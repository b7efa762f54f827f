/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function addTo<T>(groups: Map<string, T[]>, key: string, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** The first item with the highest score. Later numbers of a score only break ties. */
export function best<T>(candidates: Iterable<T>, scoreOf: (item: T) => (number | boolean)[]): T | undefined {
  const items = [...candidates];
  if (items.length < 2) return items[0];
  let winner: { item: T; score: number[] } | undefined;
  for (const item of items) {
    const score = scoreOf(item).map(Number);
    const lead = score.map((value, index) => value - (winner?.score[index] ?? 0)).find(Boolean) ?? 0;
    if (!winner || lead > 0) winner = { item, score };
  }
  return winner?.item;
}

export function distinct<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}
