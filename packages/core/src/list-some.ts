/** "a, b, c and 4 more": a message stays one line however long the list is. */
export function listSome(items: readonly string[], limit = 5): string {
  const listed = items.slice(0, limit).join(", ");
  return items.length > limit ? `${listed} and ${items.length - limit} more` : listed;
}
