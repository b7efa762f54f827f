import { describeError } from "@bmad/core";
import * as sdk from "@bmad/sdk";

export interface PreviewState {
  status: "stopped" | "starting" | "ready" | "failed";
  url?: string;
  /** Why it failed. */
  message?: string;
}

interface Entry {
  state: PreviewState;
  stop: AbortController;
  ended: Promise<void>;
}

const STOPPED: PreviewState = { status: "stopped" };

/** The previews that this server has started. They end with it. */
export class Previews {
  readonly #entries = new Map<string, Entry>();

  state(host: sdk.Host, run: string): PreviewState {
    return this.#entries.get(keyOf(host, run))?.state ?? STOPPED;
  }

  /** Returns at once, since a set-up can take minutes. */
  start(host: sdk.Host, run: string): PreviewState {
    const present = this.state(host, run);
    if (present.status === "starting" || present.status === "ready") return present;
    const stop = new AbortController();
    const serve = async (): Promise<PreviewState> => {
      const { url, ended } = await sdk.preview(host, { id: run }, { signal: stop.signal });
      entry.state = { status: "ready", url };
      await ended;
      return STOPPED;
    };
    const ended = serve()
      .catch(
        (error: unknown): PreviewState =>
          stop.signal.aborted ? STOPPED : { status: "failed", message: describeError(error) },
      )
      .then((state) => void (entry.state = state));
    const entry: Entry = { state: { status: "starting" }, stop, ended };
    this.#entries.set(keyOf(host, run), entry);
    return entry.state;
  }

  async stop(host: sdk.Host, run: string): Promise<PreviewState> {
    const entry = this.#entries.get(keyOf(host, run));
    entry?.stop.abort();
    await entry?.ended;
    this.#entries.delete(keyOf(host, run));
    return STOPPED;
  }

  async close(): Promise<void> {
    for (const { stop } of this.#entries.values()) stop.abort();
    await Promise.all([...this.#entries.values()].map(({ ended }) => ended));
  }
}

function keyOf({ cwd }: sdk.Host, run: string): string {
  return `${run} ${cwd}`;
}
