import { BmadError, errorMessage } from "@bmad/core";
import type { Connection } from "./forge.js";

const TIMEOUT_MS = 30_000;
const AGAIN = "Nothing is lost: run the same command again";

/** An answer in the 400s, other than a rate limit. */
export class Refusal extends BmadError {
  readonly status: number;

  constructor(status: number, message: string) {
    const isAccess = [401, 403, 404].includes(status);
    super(isAccess ? "forge-denied" : "forge-refused", message, {
      hint: isAccess
        ? "Check that the token is valid and may write pull requests and commit statuses there, and `forge` in swarm.yaml."
        : `${AGAIN} once that is corrected.`,
    });
    this.status = status;
  }
}

/** Resolves to `undefined` where the forge refuses with one of `statuses`. */
export async function unless<T>(statuses: number[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof Refusal && statuses.includes(error.status)) return undefined;
    throw error;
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

/** The `fetch` for a client. Every failure is one of our errors, which holds no request and so no token. */
export function forgeFetch({ token, signal }: Connection): typeof fetch {
  return async (input, init = {}) => {
    const url = new URL(input instanceof Request ? input.url : input);
    const response = await reach(url.href, init, signal);
    if (response.ok) return response;
    const said = (await response.text()).replaceAll(token, "***").replace(/\s+/g, " ").slice(0, 400);
    if (response.status === 429 || (response.status === 403 && /rate limit/i.test(said))) {
      throw new BmadError(
        "forge-rate-limit",
        `${url.host} limits how often it may be asked, and the limit is reached.`,
        {
          hint: `${AGAIN} ${whenToRetry(response.headers)}.`,
        },
      );
    }
    throw new Refusal(
      response.status,
      `${init.method ?? "GET"} ${url.host}${url.pathname} gave ${response.status}: ${said}`,
    );
  };
}

function whenToRetry(headers: Headers): string {
  const [wait, reset] = [Number(headers.get("retry-after")), new Date(Number(headers.get("x-ratelimit-reset")) * 1000)];
  if (wait > 0) return `in ${wait} seconds`;
  return reset.getTime() > 0 ? `after ${reset.toISOString()}` : "in a few minutes";
}

export function readOnly(repository: string): BmadError {
  return new BmadError("forge-denied", `The token may read ${repository}, but not push to it.`, {
    hint: "Use a token of someone who can write there, and check that the repository is not archived.",
  });
}
