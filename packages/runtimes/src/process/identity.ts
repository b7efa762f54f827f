import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode } from "@bmad/core";
import { type LiveProcess, liveProcesses } from "./table.js";

/** Names one process for good, which a pid alone does not. Plain JSON. */
export interface ProcessId {
  pid: number;
  /** Empty if the process had already ended. */
  started: string;
  /** A variable that only its descendants inherit. It finds those that left its process group. */
  mark?: string;
}

const GRACE_MS = 3000;
const POLL_MS = 40;

export function newMark(): string {
  return `BMAD_PROCESS_${randomBytes(8).toString("hex")}`;
}

export function identifyProcess(pid: number): ProcessId {
  return { pid, started: liveProcesses(pid)[0]?.started ?? "" };
}

export function isRunning({ pid, started }: ProcessId): boolean {
  return liveProcesses(pid)[0]?.started === started;
}

/** Ends a process, its group and its marked descendants. A stranger that now holds the pid is left alone. */
export function endProcess(id: ProcessId): Promise<void> {
  const leader = isRunning(id) ? id.pid : undefined;
  return endFamily(() => liveProcesses().filter((live) => belongs(live, leader, id.mark)));
}

/** The same for processes that we have just started, whose group is ours even when its leader has gone. */
export function endDescendants(mark: string, leader?: number): Promise<void> {
  return endFamily(() => {
    const table = liveProcesses();
    const ourStart = table.find(({ pid }) => pid === process.pid)?.order ?? 0;
    return table.filter((live) => live.order >= ourStart && belongs(live, leader, mark));
  });
}

function belongs(live: LiveProcess, leader: number | undefined, mark: string | undefined): boolean {
  return live.pid === leader || live.group === leader || (mark !== undefined && live.hasVariable(mark));
}

/** Asks first, and kills what still runs after the grace period. */
async function endFamily(findFamily: () => LiveProcess[]): Promise<void> {
  const asked = new Set<number>();
  for (let waited = 0; waited < 2 * GRACE_MS; waited += POLL_MS) {
    // Parents first, so that none records the end of its child as a result.
    const family = findFamily().sort((a, b) => a.order - b.order);
    if (family.length === 0) return;
    for (const member of family) {
      if (waited >= GRACE_MS) sendSignal(member.pid, "SIGKILL");
      else if (!asked.has(member.pid)) sendSignal(member.pid, "SIGTERM");
      asked.add(member.pid);
    }
    await sleep(POLL_MS);
  }
}

export function sendSignal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    // It ended a moment ago, or became another user's through sudo.
    if (errorCode(error) !== "ESRCH" && errorCode(error) !== "EPERM") throw error;
  }
}
