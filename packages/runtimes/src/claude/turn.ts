import { answerIn } from "../answer.js";
import { outcomeOfStatus, toolResult } from "../events.js";
import type { AgentEvent, Outcome, SessionOptions, TaskResult, Usage } from "../types.js";
import { structuredAnswer } from "./arguments.js";
import type { Block, Line, ResultLine } from "./protocol.js";

/** What one process has told us so far. */
export interface Turn {
  usage: Usage;
  result?: ResultLine;
  /** Claude Code's name for the last failure of the API. */
  error?: string;
  /** When a used-up subscription allows work again, in ms since 1970. */
  resetsAt?: number;
}

export function advance(turn: Turn, line: Line): Turn {
  if (line.type === "result") return { ...turn, result: line, usage: usageOf(line, turn.usage) };
  if (line.type === "assistant") return { ...turn, error: line.error ?? undefined };
  if (line.type === "rate_limit_event") return { ...turn, resetsAt: line.rate_limit_info.resetsAt * 1000 };
  return turn;
}

/** `modelUsage` covers the whole session, subagents included; the line's `usage` does not. */
function usageOf({ total_cost_usd: costUsd, modelUsage }: ResultLine, before: Usage): Usage {
  if (costUsd < before.costUsd) return before;
  const usage = { costUsd, inputTokens: 0, outputTokens: 0 };
  for (const model of Object.values(modelUsage)) {
    usage.inputTokens += model.inputTokens + model.cacheReadInputTokens + model.cacheCreationInputTokens;
    usage.outputTokens += model.outputTokens;
  }
  return usage;
}

/** With `streamed`, text has already arrived in pieces by the time that its whole message does. */
export function eventsOf(line: Line, streamed: boolean): AgentEvent[] {
  switch (line.type) {
    case "system": {
      if (line.subtype === "init") return [{ type: "session", id: line.session_id }];
      const message = [line.error_status, line.error.replaceAll("_", " ")].filter(Boolean).join(" ");
      return [{ type: "retry", attempt: line.attempt, message, delayMs: Math.round(line.retry_delay_ms) }];
    }
    case "stream_event":
      return line.parent_tool_use_id ? [] : [{ type: "text", text: line.event.delta.text }];
    case "assistant":
    case "user":
      return line.message.content.flatMap((block) => blockEvents(block, line.type === "assistant" && !streamed));
    default:
      return [];
  }
}

function blockEvents(block: Block, withText: boolean): AgentEvent[] {
  const { type, text, id, name, input, content } = block;
  if (type === "text" && withText) return [{ type: "text", text }];
  if (type === "tool_use") return [{ type: "tool", id, name, input }];
  if (type !== "tool_result") return [];
  const output = typeof content === "string" ? content : content.map((part) => part.text).join("\n");
  return [toolResult(block.tool_use_id, output, block.is_error)];
}

export const SIGN_IN = "Sign in by running `claude`, or correct ANTHROPIC_API_KEY.";

/** A failure of the API comes with the subtype "success", so `is_error` is what counts. */
export function resultOf(result: ResultLine, turn: Turn, { answer }: SessionOptions, now: Date): TaskResult {
  const { usage, resetsAt } = turn;
  const message = result.result || result.errors.join("\n");
  if (!result.is_error && result.subtype === "success") {
    const structured = answer?.required ? structuredAnswer(result.structured_output, answer.schema) : undefined;
    return { outcome: "finished", message, answer: structured ?? answerIn(message, answer), usage };
  }
  const outcome = failureOf(result, turn.error);
  if (outcome === "auth") return { outcome, message: `${message}\n${SIGN_IN}`, usage };
  const retryAfterMs = outcome === "rate-limit" && resetsAt ? Math.max(0, resetsAt - now.getTime()) : undefined;
  return { outcome, message: message || result.subtype, usage, retryAfterMs };
}

function failureOf({ subtype, api_error_status }: ResultLine, error: string | undefined): Outcome {
  if (subtype === "error_max_budget_usd") return "budget";
  if (error === "authentication_failed" || error === "billing_error") return "auth";
  return error === "rate_limit" ? "rate-limit" : outcomeOfStatus(api_error_status);
}
