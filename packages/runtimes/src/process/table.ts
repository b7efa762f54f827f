import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export interface LiveProcess {
  pid: number;
  group: number;
  /** Opaque. It tells two holders of one pid apart. */
  started: string;
  hasVariable(name: string): boolean;
}

/** The running processes, or just the one with `pid`. A zombie has ended, and is left out. */
export function liveProcesses(pid?: number): LiveProcess[] {
  return process.platform === "linux" ? fromProc(pid) : fromPs(pid);
}

// Synchronous on purpose: these files are in memory, and the thread pool would take ten times as long.
function fromProc(only: number | undefined): LiveProcess[] {
  const pids = only === undefined ? readdirSync("/proc").map(Number).filter(Boolean) : [only];
  const boot = readProc("sys/kernel/random/boot_id").slice(0, 8);
  return pids.flatMap((pid) => {
    const stat = readProc(`${pid}/stat`);
    // The program's name comes first, in brackets, and may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    if (stat === "" || fields[0] === "Z" || fields[0] === "X") return [];
    const hasVariable = (name: string): boolean => readProc(`${pid}/environ`).includes(`${name}=`);
    return { pid, group: Number(fields[2]), started: `${boot}:${fields[19]}`, hasVariable };
  });
}

/** Empty for a process that has just ended, or that belongs to another user. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

function fromPs(only: number | undefined): LiveProcess[] {
  const table = execFileSync("/bin/ps", ["-axEww", "-o", "pid=,pgid=,stat=,lstart=,command="], {
    encoding: "utf8",
    env: { LC_ALL: "C", TZ: "UTC" },
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return [...table.matchAll(/^ *(\d+) +(\d+) +[^Z ]\S* +(.{24})(.*)$/gm)]
    .map(([, pid, group, started = "", command = ""]) => ({
      pid: Number(pid),
      group: Number(group),
      started,
      hasVariable: (name: string) => command.includes(`${name}=`),
    }))
    .filter(({ pid }) => only === undefined || pid === only);
}
