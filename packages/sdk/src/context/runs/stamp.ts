/** Names the reports that are written outside a run. */
export function stampOf(now: Date): string {
  return now.toISOString().slice(0, 10);
}
