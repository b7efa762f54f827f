import type { Conversations, Memo } from "@bmad/sdk";
import type { EventHub } from "./event-hub.js";
import type { Previews } from "./previews.js";

/** What routes share for as long as the server runs. */
export interface Services {
  publish: EventHub["publish"];
  /** Remembers what is derived from files, until they change. */
  memo: Memo;
  conversations: Conversations;
  previews: Previews;
  /** Aborted when the server begins to stop. */
  signal: AbortSignal;
  /** For work that outlives its request. The server waits for it before it has stopped, and reports its failure. */
  inBackground: (work: Promise<unknown>) => void;
}
