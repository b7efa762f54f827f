import { agentPrograms } from "../agents/index.js";
import { answerIn } from "../answer.js";
import { toolResult } from "../events.js";
import { endingOf, refusalOf } from "../refusal.js";
import {
  type AgentEvent,
  type AnswerRequest,
  type FinishedCall,
  noUsage,
  type Refusal,
  type TaskResult,
  type Usage,
} from "../types.js";
import { structuredAnswer } from "./arguments.js";
import { type Block, type Line, parseLine, type ResultLine } from "./protocol.js";

/** What one process has told us so far. */
export interface Turn {
  usage: Usage;
  result?: ResultLine;
  /** The model's last reply. Each of its blocks comes in a line of its own, with the same tokens. */
  reply?: string;
  /** Claude Code's name for the last failure of the API. */
  error?: string;
  /** When a used-up subscription allows work again, in ms since 1970. */
  resetsAt?: number;
}

export function advance(turn: Turn, line: Line): Turn {
  if (line.type === "result") return { ...turn, result: line, usage: usageOf(line, turn.usage) };
  if (line.type === "assistant") return { ...withTokens(turn, line.message), error: line.error ?? undefined };
  if (line.type !== "rate_limit_event") return turn;
  const { status, resetsAt, isUsingOverage, overageStatus } = line.rate_limit_info;
  const blocks = status === "rejected" && !isUsingOverage && !overageStatus?.startsWith("allowed");
  return { ...turn, resetsAt: blocks && resetsAt ? resetsAt * 1000 : undefined };
}

/** A running count, so that a limit on tokens binds before the result comes. */
function withTokens(turn: Turn, { id, usage: tokens }: Extract<Line, { message: object }>["message"]): Turn {
  if (!tokens || id === turn.reply) return turn;
  const { costUsd, inputTokens, outputTokens } = turn.usage;
  const input = tokens.input_tokens + tokens.cache_read_input_tokens + tokens.cache_creation_input_tokens;
  const usage = { costUsd, inputTokens: inputTokens + input, outputTokens: outputTokens + tokens.output_tokens };
  return { ...turn, reply: id, usage };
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

export const SIGN_IN: string = agentPrograms.claude.signIn;

const REFUSALS: Record<string, Refusal> = {
  authentication_failed: "bad-key",
  billing_error: "spend-cap",
  rate_limit: "limit",
  model_not_found: "unknown-model",
  server_error: "outage",
};

/** A failure of the API comes with the subtype "success", so `is_error` is what counts. */
export function resultOf(result: ResultLine, turn: Turn, answer: AnswerRequest | undefined, now: Date): TaskResult {
  const { usage, resetsAt } = turn;
  const said = result.result || result.errors.join("\n");
  if (!result.is_error && result.subtype === "success") {
    const structured = answer?.required ? structuredAnswer(result.structured_output, answer.schema) : undefined;
    return { outcome: "finished", message: said, answer: structured ?? answerIn(said, answer), usage };
  }
  const message = said || result.subtype;
  if (result.subtype === "error_max_budget_usd") return { outcome: "budget", message, usage };
  const status = result.api_error_status;
  const error = { message, status, suspected: status && status >= 500 ? undefined : REFUSALS[turn.error ?? ""] };
  // When the subscription's window resets says nothing about an outage.
  const retryAfterMs = resetsAt && refusalOf(error) === "limit" ? Math.max(0, resetsAt - now.getTime()) : undefined;
  return { ...endingOf({ ...error, retryAfterMs }, SIGN_IN, now), usage };
}

/** What Claude Code tells the model when nobody is left to answer a request for permission. */
const UNANSWERED = /^Tool permission request failed/;

/** Work that was refused only because we had died is not finished, whatever the model then said. */
export function recoverTurn({ output, answer }: FinishedCall, now: Date): TaskResult | undefined {
  const lines = output.split("\n").flatMap((text) => parseLine(text) ?? []);
  const events = lines.flatMap((line) => eventsOf(line, false));
  if (events.some((event) => event.type === "tool-result" && UNANSWERED.test(event.output))) return undefined;
  const turn = lines.reduce(advance, { usage: noUsage });
  const result = turn.result && resultOf(turn.result, turn, answer, now);
  return result?.outcome === "finished" ? result : undefined;
}
