import { expect, it } from "vitest";
import { refusalOf } from "../src/refusal.js";
import { retryDelayIn } from "../src/retry-delay.js";

const NO_MONEY = "You exceeded your current quota, please check your plan and billing details.";

it.each([
  [503, "Service Unavailable", "outage"],
  [undefined, "API Error: Unable to connect to API (ECONNREFUSED)", "outage"],
  [400, "You have reached your specified API usage limits.", "spend-cap"],
  [400, "Your credit balance is too low", "spend-cap"],
  [429, NO_MONEY, "spend-cap"],
  [429, `${NO_MONEY} Please retry in 31.2s.`, "limit"],
  [500, "models/gemini-9 is not found for API version v1beta", "unknown-model"],
  [400, "API key not valid. Please pass a valid API key.", "bad-key"],
  [400, "prompt is too long", undefined],
])("takes %s %s for %s", (status, message, refusal) => {
  expect(refusalOf({ status, message })).toBe(refusal);
});

it.each([
  ["Please retry in 31.2s.", 31_200],
  ["Your quota will reset after 2h3m4s.", 7_384_000],
  ["Try again in 4 days 2 hours 1 minute. You used 5 million tokens.", 352_860_000],
  ["Please try again in 250ms", 250],
  ["You've hit your usage limit. Try again at 11:10 PM.", 71 * 60_000],
  ["Upgrade, or try again at Jan 2nd, 2027 3:10 AM.", 311 * 60_000],
  ["Try again at 9:00 PM.", undefined],
  ["Try again in a moment.", undefined],
])("reads the delay in %s", (message, ms) => {
  expect(retryDelayIn(message, new Date(2027, 0, 1, 22))).toBe(ms);
});
