import type { WebSocket } from "ws";

/** What a client may leave unread before it stops getting events. */
const MAX_BUFFERED_BYTES = 1024 * 1024;

export interface EventHub {
  /** Numbers an event and sends it to every client. */
  publish: (event: { type: string; payload: object }) => void;
  add(client: WebSocket): void;
}

/** Keeps no history. A client that may have missed an event is told to reload, and reads the truth over REST. */
export function createEventHub(): EventHub {
  const clients = new Map<WebSocket, { unsent: number; missed: boolean }>();
  let seq = 0;

  function send(client: WebSocket, message: string): void {
    const state = clients.get(client);
    if (!state) return;
    state.missed ||= state.unsent > 0 && client.bufferedAmount > MAX_BUFFERED_BYTES;
    if (state.missed) return;
    state.unsent++;
    client.send(message, () => {
      if (--state.unsent > 0 || !state.missed) return;
      state.missed = false;
      send(client, status("behind"));
    });
  }

  /** A status goes to one client only, so it repeats the last event's number and leaves no gap for the others. */
  function status(value: "connected" | "behind"): string {
    return JSON.stringify({ type: "connection:status", seq, payload: { status: value, reload: true } });
  }

  return {
    publish({ type, payload }) {
      const message = JSON.stringify({ type, seq: ++seq, payload });
      for (const client of clients.keys()) send(client, message);
    },
    add(client) {
      clients.set(client, { unsent: 0, missed: false });
      client.on("close", () => clients.delete(client)).on("error", () => client.terminate());
      send(client, status("connected"));
    },
  };
}
