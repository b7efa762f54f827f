import type { RequestError } from "@agentclientprotocol/sdk";
import * as z from "zod";
import type { ProviderError } from "../refusal.js";

export const AUTH_REQUIRED = -32000;

const errorData = z
  .object({ message: z.string(), details: z.string(), codexErrorInfo: z.unknown() })
  .partial()
  .catch({});

/** The protocol has no code for a provider's failure. Gemini sends the HTTP status, and Codex adds its own name. */
export function providerErrorOf({ code, message: summary, data }: RequestError): ProviderError {
  const { message, details, codexErrorInfo } = errorData.parse(data);
  const more = details ?? (data ? JSON.stringify(data) : "");
  const said = { message: message ?? `${summary} ${more}`.trim() };
  if (code === AUTH_REQUIRED) return { ...said, suspected: "bad-key" };
  if (codexErrorInfo === "usageLimitExceeded") return { ...said, suspected: "limit" };
  return code >= 400 ? { ...said, status: code } : providerErrorIn(said.message);
}

/** For a failure of which we have only the words. */
export function providerErrorIn(message: string): ProviderError {
  const [, status] = /\bstatus:? (\d{3})\b/.exec(message) ?? [];
  return { message, status: status ? Number(status) : undefined };
}
