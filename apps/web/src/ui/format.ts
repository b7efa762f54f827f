export function money(usd: number): string {
  return usd > 0 && usd < 0.005 ? "<$0.01" : `$${usd.toFixed(2)}`;
}

/** Some agents report no cost, which is not the same as none. */
export function cost(usd: number, isUnpriced: boolean, unknown = "Cost not reported"): string {
  if (!isUnpriced) return money(usd);
  return usd > 0 ? `${money(usd)} + not reported` : unknown;
}

/** `in-progress` as `In progress`. */
export function words(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
}

export function duration(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  if (seconds < 60) return `${seconds}s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

export function moment(iso: string): string {
  return new Date(iso).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
}

/** With the date, unless that is today's. */
export function timeOf(iso: string): string {
  const time = new Date(iso);
  return time.toDateString() === new Date().toDateString()
    ? time.toLocaleTimeString("en", { timeStyle: "short" })
    : moment(iso);
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
