import { BmadError, errorMessage } from "@bmad/core";
import type { Connection } from "./forge.js";

const TIMEOUT_MS = 30_000;
const AGAIN = "Nothing is lost: run the same command again";

/** An answer in the 400s, other than a rate limit. */
export class ForgeRefusal extends BmadError {
  readonly status: number;

  constructor(status: number, message: string) {
    const isAccess = [401, 403, 404].includes(status);
    super(isAccess ? "forge-denied" : "forge-refused", message, {
      hint: isAccess
        ? "Check that the token is valid and may do this there, and `forge` in swarm.yaml."
        : `${AGAIN} once that is corrected.`,
    });
    this.status = status;
  }
}

/** The forge asks not to be called for a while. */
export class RateLimit extends BmadError {
  readonly waitMs: number;

  constructor(host: string, waitMs: number) {
    const [seconds, minutes] = [Math.ceil(waitMs / 1000), Math.ceil(waitMs / 60_000)];
    super("forge-rate-limit", `${host} limits how often it may be asked, and the limit is reached.`, {
      hint: `${AGAIN} in ${seconds > 90 ? `${minutes} minutes` : `${seconds} seconds`}.`,
    });
    this.waitMs = waitMs;
  }
}

/** Resolves to `undefined` where the forge refuses with one of `statuses`. */
export async function unless<T>(statuses: number[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof ForgeRefusal && statuses.includes(error.status)) return undefined;
    throw error;
  }
}

/** `request` is one that cannot succeed. A forge checks the token first, so how it refuses shows what the token may do. */
export async function requireAccess(
  request: Promise<unknown>,
  action: string,
  hint: string,
  denials = [403],
): Promise<void> {
  try {
    await request;
  } catch (error) {
    if (!(error instanceof ForgeRefusal)) throw error;
    if (denials.includes(error.status)) throw new BmadError("forge-denied", `The token may not ${action}.`, { hint });
  }
}

function forgeDown(url: string, why: string): BmadError {
  return new BmadError("forge-down", `${new URL(url).host} did not answer: ${why}`, {
    hint: `${AGAIN} when it is back.`,
  });
}

/** `fetch` with a time limit. It throws if there is no answer, or the server is in trouble. */
export async function reach(url: string, init: RequestInit, stop?: AbortSignal): Promise<Response> {
  const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(stop ? [stop] : [])]);
  let response: Response;
  try {
    response = await fetch(url, { ...init, signal });
    // Both clients would take an answer that breaks off for an empty one.
    await response.clone().arrayBuffer();
  } catch (error) {
    throw forgeDown(url, errorMessage((error as Error).cause ?? error));
  }
  if (response.status >= 500) throw forgeDown(url, `status ${response.status}.`);
  return response;
}

/**
 * The `fetch` for a client. Every failure is one of our errors, which holds no request and so no token. Once a rate
 * limit is reached, it sends nothing until that is over.
 */
export function forgeFetch({ token, signal }: Connection): typeof fetch {
  let limitedUntil = 0;
  return async (input, init = {}) => {
    const url = new URL(input instanceof Request ? input.url : input);
    if (Date.now() < limitedUntil) throw new RateLimit(url.host, limitedUntil - Date.now());
    const response = await reach(url.href, init, signal);
    const { ok, status, headers } = response;
    // GraphQL reports its limit with status 200.
    if (ok && !url.pathname.endsWith("/graphql")) return response;
    const said = (await response.clone().text()).replaceAll(token, "***").replace(/\s+/g, " ").slice(0, 400);
    if (status === 429 || (status === 403 && /rate limit/i.test(said)) || (ok && /"RATE_LIMIT(?:ED)?"/.test(said))) {
      const waitMs = waitOf(headers);
      limitedUntil = Date.now() + waitMs;
      throw new RateLimit(url.host, waitMs);
    }
    if (ok) return response;
    throw new ForgeRefusal(status, `${init.method ?? "GET"} ${url.host}${url.pathname} gave ${status}: ${said}`);
  };
}

/** As GitHub documents it: `retry-after`, or the reset of a quota that is used up, or else a minute. */
function waitOf(headers: Headers): number {
  const after = Number(headers.get("retry-after")) * 1000;
  if (after > 0) return after;
  const reset = headers.get("x-ratelimit-remaining") === "0" ? Number(headers.get("x-ratelimit-reset")) * 1000 : 0;
  return reset > Date.now() ? reset - Date.now() + 1000 : 60_000;
}

export function readOnly(
  repository: string,
  hint = "Use a token of someone who can write there, and check that the repository is not archived.",
): BmadError {
  return new BmadError("forge-denied", `The token may read ${repository}, but not push to it.`, { hint });
}
