import type { ConversationSummary } from "@bmad/sdk";
import { cost } from "../ui/format.js";

export function chatCost({ costUsd, inputTokens, outputTokens }: ConversationSummary["usage"]): string {
  return cost(costUsd, costUsd === 0 && inputTokens + outputTokens > 0);
}
