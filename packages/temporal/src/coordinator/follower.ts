import type { LogEvent, Watch } from "@bmad/runner";
import type { AttemptProgress } from "../protocol.js";
import type { GitTransport } from "../transport.js";
import type { SentJob } from "./session.js";

export interface FollowerOptions {
  job: SentJob;
  transport: Pick<GitTransport, "receive">;
  log: (event: LogEvent) => void;
  watch: Pick<Watch, "onUsage">;
}

/** Turns reports of a job's progress, which overlap, into each log entry and cost once, in order. */
export class Follower {
  readonly #options: FollowerOptions;
  readonly #usage = new Map<string, string>();

  constructor(options: FollowerOptions) {
    this.#options = options;
  }

  /** Resolves to whether `job.logged` has moved. */
  async take({ attempt, worker, usage, pages, tail }: AttemptProgress): Promise<boolean> {
    const { job, transport, log, watch } = this.#options;
    for (const [call, total] of Object.entries(usage)) {
      if (this.#usage.get(call) !== JSON.stringify(total)) watch.onUsage(call, total);
      this.#usage.set(call, JSON.stringify(total));
    }
    const before = job.logged;
    if (before?.attempt !== attempt) {
      log({ type: "output", text: `${before ? "That attempt was lost. Again, on" : "On"} worker ${worker}.\n` });
    }
    const seen = before?.attempt === attempt ? before.count : 0;
    let start = 0;
    const logFrom = (events: LogEvent[]): void => events.slice(Math.max(seen - start, 0)).forEach((each) => log(each));
    for (const { commit, end } of pages) {
      if (end > seen) logFrom(await transport.receive<LogEvent[]>({ commits: [], stored: commit }));
      start = end;
    }
    logFrom(tail);
    job.logged = { attempt, count: Math.max(seen, start + tail.length) };
    return before?.attempt !== attempt || job.logged.count > seen;
  }
}
