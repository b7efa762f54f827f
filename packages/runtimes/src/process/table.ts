import { spawnSync } from "node:child_process";
import { closeSync, openSync, readdirSync, readSync } from "node:fs";

export interface LiveProcess {
  pid: number;
  parent: number;
  group: number;
  /** In memory now. */
  kilobytes: number;
  /** Opaque. It tells two holders of one pid apart. */
  started: string;
  /** Greater for a process that started later. */
  order: number;
  hasVariable(name: string): boolean;
}

/** As on every x86 machine. Where pages are larger, memory is counted too low. */
const PAGE_KILOBYTES = 4;

/**
 * The running processes, or just the one with `pid`. A zombie has ended, and is left out. `undefined` in a macOS
 * sandbox, which refuses to start `ps`.
 */
export function liveProcesses(pid?: number): LiveProcess[] | undefined {
  if (process.platform === "linux") return fromProc(pid);
  const columns = "pid=,ppid=,pgid=,rss=,stat=,lstart=,command=";
  const { stdout, status } = spawnSync("/bin/ps", ["-axEww", "-o", columns], {
    encoding: "utf8",
    env: { LC_ALL: "C", TZ: "UTC" },
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return status === 0 ? parsePs(stdout).filter((live) => pid === undefined || live.pid === pid) : undefined;
}

function fromProc(only: number | undefined): LiveProcess[] {
  const pids = only === undefined ? readdirSync("/proc").map(Number).filter(Boolean) : [only];
  const boot = readProc("sys/kernel/random/boot_id").slice(0, 8);
  return pids.flatMap((pid) => {
    const stat = readProc(`${pid}/stat`);
    // The program's name comes first, in brackets, and may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ", 22);
    if (stat === "" || fields[0] === "Z" || fields[0] === "X") return [];
    const hasVariable = (name: string): boolean => readProc(`${pid}/environ`).includes(`${name}=`);
    const [parent, group, kilobytes] = [Number(fields[1]), Number(fields[2]), Number(fields[21]) * PAGE_KILOBYTES];
    return { pid, parent, group, kilobytes, started: `${boot}:${fields[19]}`, order: Number(fields[19]), hasVariable };
  });
}

/**
 * Empty for a process that has just ended, or that belongs to another user. This runs for every process on the machine
 * whenever one of ours ends, so it avoids the thread pool and the large buffer that `readFileSync` takes for each call.
 */
function readProc(path: string): string {
  const chunk = Buffer.allocUnsafe(1024);
  let file: number | undefined;
  let text = "";
  try {
    file = openSync(`/proc/${path}`, "r");
    for (let length = chunk.length; length === chunk.length; text += chunk.toString("latin1", 0, length)) {
      length = readSync(file, chunk);
    }
    return text;
  } catch {
    return "";
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function parsePs(table: string): LiveProcess[] {
  const rows = table.matchAll(/^ *(\d+) +(\d+) +(\d+) +(\d+) +[^Z ]\S* +(.{24})(.*)$/gm);
  return [...rows].map(([, pid, parent, group, kilobytes, started = "", command = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    kilobytes: Number(kilobytes),
    started,
    order: Date.parse(`${started} UTC`),
    hasVariable: (name: string) => command.includes(`${name}=`),
  }));
}
