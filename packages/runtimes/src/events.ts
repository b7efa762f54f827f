import type { AgentEvent, Outcome } from "./types.js";

const OUTPUT_LIMIT = 16 * 1024;

export function toolResult(id: string, output: string, failed: boolean): AgentEvent {
  const excess = output.length - OUTPUT_LIMIT;
  const kept = excess > 0 ? `[${excess} characters left out]\n${output.slice(excess)}` : output;
  return { type: "tool-result", id, output: kept, failed };
}

/** What a model provider's HTTP status means for whoever runs the agent: stop, wait, or try again. */
export function outcomeOfStatus(status: number | null | undefined): Outcome {
  if (status === 401 || status === 402 || status === 403) return "auth";
  return status === 429 || status === 529 ? "rate-limit" : "failed";
}
