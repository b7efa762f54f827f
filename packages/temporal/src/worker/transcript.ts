import { randomUUID } from "node:crypto";
import type { LogEvent } from "@bmad/runner";
import type { Usage } from "@bmad/runtimes";
import type { AttemptProgress } from "../protocol.js";

/** The most of a log that a heartbeat carries. */
const MAX_TAIL = 16 * 1024;
/** With this many, the list of pages is 200 kB. The rest of the log then waits for the job's end. */
const MAX_PAGES = 3000;

/** One attempt's log and costs. The newest entries go by heartbeat, and older ones through git, a page at a time. */
export class Transcript {
  readonly #about: Pick<AttemptProgress, "attempt" | "worker" | "usage" | "pages">;
  readonly #store: (events: LogEvent[]) => Promise<string>;
  readonly #unstored: { event: LogEvent; bytes: number }[] = [];
  #storing: Promise<void> | undefined;

  constructor(worker: string, store: (events: LogEvent[]) => Promise<string>) {
    this.#about = { attempt: randomUUID(), worker, usage: {}, pages: [] };
    this.#store = store;
  }

  log(event: LogEvent): void {
    this.#unstored.push({ event, bytes: Buffer.byteLength(JSON.stringify(event)) });
  }

  spend(call: string, usage: Usage): void {
    this.#about.usage[call] = usage;
  }

  /** For a heartbeat, which must not wait: what does not fit is stored meanwhile, and is in a later one. */
  snapshot(): AttemptProgress {
    let bytes = 0;
    const fitting = this.#unstored.filter((entry) => (bytes += entry.bytes) <= MAX_TAIL);
    if (bytes > MAX_TAIL && this.#about.pages.length < MAX_PAGES) this.#storing ??= this.#storePage();
    return structuredClone({ ...this.#about, tail: fitting.map(({ event }) => event) });
  }

  async whole(): Promise<AttemptProgress> {
    await this.#storing;
    return structuredClone({ ...this.#about, tail: this.#unstored.map(({ event }) => event) });
  }

  async #storePage(): Promise<void> {
    const { pages } = this.#about;
    const events = this.#unstored.map(({ event }) => event);
    // If git fails, the entries stay for the next try.
    const commit = await this.#store(events).catch(() => undefined);
    this.#storing = undefined;
    if (commit === undefined) return;
    pages.push({ commit, end: (pages.at(-1)?.end ?? 0) + events.length });
    this.#unstored.splice(0, events.length);
  }
}
