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

const UNKNOWN_START = "unknown";
const GRACE_MS = 3000;
const POLL_MS = 40;

export function newMark(): string {
  return `BMAD_PROCESS_${randomBytes(8).toString("hex")}`;
}

export function identifyProcess(pid: number): ProcessId {
  const table = liveProcesses(pid);
  return { pid, started: table ? (table[0]?.started ?? "") : UNKNOWN_START };
}

/** Where the time of its start cannot be read, any process with that pid is taken for it. */
export function isRunning({ pid, started }: ProcessId): boolean {
  const table = started === UNKNOWN_START ? undefined : liveProcesses(pid);
  return table ? table[0]?.started === started : started !== "" && sendSignal(pid, 0);
}

/**
 * Ends a process, its group and its marked descendants. Another process that has since got the same pid is left alone.
 */
export function endProcess(id: ProcessId): Promise<void> {
  const leader = liveProcesses(id.pid)?.[0]?.started === id.started ? id.pid : undefined;
  return endFamily(() => pidsOf(liveProcesses()?.filter((live) => belongs(live, leader, id.mark)) ?? []));
}

/** The same for processes that we have just started, whose group is ours even when its leader has gone. */
export function endDescendants(mark: string, leader?: number): Promise<void> {
  return endFamily(() => {
    const table = liveProcesses();
    if (!table) return leader !== undefined && sendSignal(-leader, 0) ? [-leader] : [];
    const ourStart = table.find(({ pid }) => pid === process.pid)?.order ?? 0;
    return pidsOf(table.filter((live) => live.order >= ourStart && belongs(live, leader, mark)));
  });
}

/** Parents first, so that none records the end of its child as a result. */
function pidsOf(family: LiveProcess[]): number[] {
  return family.sort((a, b) => a.order - b.order).map(({ pid }) => pid);
}

function belongs(live: LiveProcess, leader: number | undefined, mark: string | undefined): boolean {
  return live.pid === leader || live.group === leader || (mark !== undefined && live.hasVariable(mark));
}

/** Sends SIGTERM, and SIGKILL to what still runs after the grace period. */
async function endFamily(findFamily: () => number[]): Promise<void> {
  const asked = new Set<number>();
  for (let waited = 0; waited < 2 * GRACE_MS; waited += POLL_MS) {
    const family = findFamily();
    if (family.length === 0) return;
    for (const pid of family) {
      if (waited >= GRACE_MS) sendSignal(pid, "SIGKILL");
      else if (!asked.has(pid)) sendSignal(pid, "SIGTERM");
      asked.add(pid);
    }
    await sleep(POLL_MS);
  }
}

/** Returns whether there is such a process. */
export function sendSignal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch (error) {
    // It ended a moment ago, or became another user's through sudo.
    if (errorCode(error) !== "ESRCH" && errorCode(error) !== "EPERM") throw error;
    return errorCode(error) === "EPERM";
  }
}
