import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { HttpError } from "./errors.js";

const LOOPBACK_NAMES = ["127.0.0.1", "localhost", "[::1]"];

/**
 * Refuses a request that a browser makes for another site: one that names it as the `Origin`, or as the `Host` after
 * pointing its own name at this machine.
 */
export function refuseForeign({ headers: { host, origin }, socket }: IncomingMessage): HttpError | undefined {
  const own = LOOPBACK_NAMES.map((name) => new URL(`http://${name}:${socket.localPort}`));
  const hint = `Use http://127.0.0.1:${socket.localPort}.`;
  if (!own.some((url) => url.host === host?.toLowerCase())) {
    return { status: 403, code: "foreign-host", message: "The Host header does not name this server.", hint };
  }
  if (origin !== undefined && !own.some((url) => url.origin === origin)) {
    return { status: 403, code: "foreign-origin", message: "Pages of other origins may not use this server.", hint };
  }
  return undefined;
}

export function refuseWithoutToken(given: string | null | undefined, token: string): HttpError | undefined {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  if (given && timingSafeEqual(digest(given), digest(token))) return undefined;
  const hint = "Send `Authorization: Bearer <token>`, with the token that the server printed when it started.";
  return { status: 401, code: "unauthorized", message: "The token is missing or wrong.", hint };
}

export function bearerToken({ headers }: IncomingMessage): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
}
