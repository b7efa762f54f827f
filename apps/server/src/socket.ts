import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import { WebSocketServer } from "ws";
import type { HttpError } from "./errors.js";
import type { EventHub } from "./event-hub.js";
import { bearerToken, refuseForeign, refuseWithoutToken } from "./guard.js";

const GOING_AWAY = 1001;
const CLOSE_PATIENCE_MS = 500;

/** Serves the events at `/ws`, and returns the function that closes every client's socket. */
export function serveEvents(server: Server, hub: EventHub, token: string): () => Promise<void> {
  // Clients only listen, so the limit on what they send is small.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  server.on("upgrade", (request, socket, head) => {
    const refusal = refuseForeign(request) ?? refuseUpgrade(request, token);
    if (!refusal) return sockets.handleUpgrade(request, socket, head, (client) => hub.add(client));
    const { status, ...error } = refusal;
    const body = JSON.stringify({ error });
    const headers = [
      "Connection: close",
      "Content-Type: application/json",
      `Content-Length: ${Buffer.byteLength(body)}`,
    ];
    socket.on("error", () => socket.destroy());
    socket.end([`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, ...headers, "", body].join("\r\n"), () =>
      socket.destroy(),
    );
  });

  return async () => {
    for (const client of sockets.clients) client.close(GOING_AWAY, "The server is stopping.");
    const impatience = setTimeout(() => {
      for (const client of sockets.clients) client.terminate();
    }, CLOSE_PATIENCE_MS);
    await new Promise((resolve) => sockets.close(resolve));
    clearTimeout(impatience);
  };
}

function refuseUpgrade(request: IncomingMessage, token: string): HttpError | undefined {
  const [path, query] = (request.url ?? "").split("?");
  if (path !== "/ws") {
    return { status: 404, code: "route-not-found", message: "There is no WebSocket here.", hint: "Use /ws." };
  }
  return refuseWithoutToken(new URLSearchParams(query).get("token") ?? bearerToken(request), token);
}
