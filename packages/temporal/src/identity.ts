// Temporal lists who polls a queue, by a text of the poller's choice. A worker describes itself in that.
import type { WorkerInfo } from "@bmad/runner";
import { runtimeNames } from "@bmad/runtimes";

export function formatIdentity({ name, slots, runtimes }: WorkerInfo): string {
  return `${name} slots=${slots} runtimes=${runtimes.join(",")}`;
}

export function parseIdentity(identity: string): WorkerInfo {
  const [, name = identity, slots = 0, runtimes = ""] = /^(.*) slots=(\d+) runtimes=(\S*)$/.exec(identity) ?? [];
  return { name, slots: Number(slots), runtimes: runtimeNames.filter((each) => runtimes.split(",").includes(each)) };
}
