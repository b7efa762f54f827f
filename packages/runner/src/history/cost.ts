/** A cost of 0 means that none was reported, and never that the work was free. `unpriced` are the runtimes that report none. */
export function describeCost(usd: number, unpriced: readonly string[] = []): string {
  if (usd === 0) return "not reported";
  return `$${usd.toFixed(2)}${unpriced.length > 0 ? ` (not reported by ${unpriced.join(" or ")})` : ""}`;
}
