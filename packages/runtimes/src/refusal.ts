import { retryDelayIn } from "./retry-delay.js";
import type { Ending, Refusal } from "./types.js";

/** What an agent tells us of a request to its model that failed. */
export interface ProviderError {
  /** The provider's own words. */
  message: string;
  status?: number | null;
  /** What the agent itself makes of it. */
  suspected?: Refusal;
  retryAfterMs?: number;
}

const SPEND_CAP =
  /specified \w* ?API usage limits|spend(?:ing)?[ _](?:cap|limit)|credit balance|out of credits|billing hard limit/i;
/** One provider says this when the money has run out, and another when a quota will soon be renewed. */
const BILLING = /insufficient[ _](?:quota|balance|credits)|plan and billing details/i;
const RENEWED = /per.?(?:minute|day)|daily|retry in|rate.?limit|try again/i;
const UNKNOWN_MODEL =
  /unknown model|model_not_found|entity was not found|\bmodels?\b.{0,80}(?:not found|not exist|not supported)/i;
const BAD_KEY = /API[ _]key.{0,20}(?:not valid|invalid|expired)|invalid.{0,10}API.key/i;
const LIMIT = /\b429\b|rate.?limit|usage limit/i;
const OUTAGE =
  /overloaded|high demand|at capacity|ECONN(?:REFUSED|RESET)|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|connection.?(?:error|refused|failed|reset)|unable to connect|fetch failed|request timed out|stream disconnected|error sending request/i;

export function refusalOf({ message, status, suspected }: ProviderError): Refusal | undefined {
  if (status === 402 || SPEND_CAP.test(message) || (BILLING.test(message) && !RENEWED.test(message))) {
    return "spend-cap";
  }
  if (suspected) return suspected;
  if (status === 401 || status === 403) return "bad-key";
  if (status === 429) return "limit";
  if (status === 404 || UNKNOWN_MODEL.test(message)) return "unknown-model";
  if (BAD_KEY.test(message)) return "bad-key";
  // After the words, since Gemini reports 500 for whatever has no status.
  if (status === 408 || (status ?? 0) >= 500) return "outage";
  if (LIMIT.test(message)) return "limit";
  return OUTAGE.test(message) ? "outage" : undefined;
}

/** Whether to wait, to stop with a remedy, or to count the failure as the task's own. `signIn` is this agent's remedy. */
export function endingOf(error: ProviderError, signIn: string, now: Date): Ending {
  const { message } = error;
  const refusal = refusalOf(error);
  if (refusal === undefined) return { outcome: "failed", message };
  if (refusal === "limit" || refusal === "outage") {
    return { outcome: "rate-limit", refusal, message, retryAfterMs: retryDelayIn(message, now) ?? error.retryAfterMs };
  }
  const remedy = {
    "bad-key": signIn,
    "spend-cap": "Raise the spend limit or add credit in the provider's console.",
    "unknown-model": "Correct the agent's `model` in swarm.yaml, or the default model in its own settings.",
  }[refusal];
  return { outcome: "auth", refusal, message: `${message}\n${remedy}` };
}

/** Unattended, an agent retries this often by itself. Then the wait is its caller's, and not on the task's clock. */
export const OWN_RETRIES = 3;
