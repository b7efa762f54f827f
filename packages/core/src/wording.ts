/** "a, b, c and 4 more": a message stays one line however long the list is. */
export function listSome(items: readonly string[], limit = 5): string {
  const listed = items.slice(0, limit).join(", ");
  return items.length > limit ? `${listed} and ${items.length - limit} more` : listed;
}

/** The first `limit` lines, and then one that says how many are left out. */
export function abridge(lines: readonly string[], limit: number): string[] {
  return lines.length > limit ? [...lines.slice(0, limit), `and ${lines.length - limit} more`] : [...lines];
}

/** "1 story", "1,200 tokens". */
export function counted(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString("en")} ${amount === 1 ? one : many}`;
}

/** Joins the parts that are not empty, with a blank line between them. */
export function paragraphs(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
