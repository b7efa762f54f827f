import { type LiveProcess, liveProcesses } from "./table.js";

/** Reading the table takes a process of its own anywhere but on Linux. */
const INTERVAL_MS = process.platform === "linux" ? 150 : 1000;

const watchers = new Map<number, (megabytes: number) => void>();
let timer: NodeJS.Timeout | undefined;

/** Reports now and then how much memory a process and its descendants hold. Returns a function that stops it. */
export function watchMemory(pid: number, listener: (megabytes: number) => void): () => void {
  watchers.set(pid, listener);
  timer ??= setInterval(sample, INTERVAL_MS);
  return () => {
    watchers.delete(pid);
    if (watchers.size > 0) return;
    clearInterval(timer);
    timer = undefined;
  };
}

function sample(): void {
  const table = liveProcesses() ?? [];
  for (const [pid, listener] of watchers) listener(Math.round(kilobytesUnder(table, pid) / 1024));
}

function kilobytesUnder(table: readonly LiveProcess[], leader: number): number {
  const family = new Set(table.filter(({ group }) => group === leader));
  for (const member of family) for (const each of table) if (each.parent === member.pid) family.add(each);
  return [...family].reduce((sum, { kilobytes }) => sum + kilobytes, 0);
}
