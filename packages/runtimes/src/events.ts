import type { AgentEvent } from "./types.js";

const OUTPUT_LIMIT = 16 * 1024;

export function toolResult(id: string, output: string, failed: boolean): AgentEvent {
  const excess = output.length - OUTPUT_LIMIT;
  const kept = excess > 0 ? `[${excess} characters left out]\n${output.slice(excess)}` : output;
  return { type: "tool-result", id, output: kept, failed };
}
