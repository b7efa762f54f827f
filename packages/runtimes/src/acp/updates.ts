import type { SessionUpdate, ToolCallUpdate } from "@agentclientprotocol/sdk";
import { toolResult } from "../events.js";
import { type AgentEvent, noUsage } from "../types.js";

const LAST_WORDS_LIMIT = 1024 * 1024;

/** Turns a session's updates into our events. ACP describes a tool call bit by bit, and we report it once. */
export class Updates {
  usage = noUsage;
  /** What the agent has said since its last tool call. */
  lastWords = "";
  /** Off while an agent replays the history of a session that it has loaded. */
  listening = false;
  private readonly calls = new Map<string, ToolCallUpdate>();
  private readonly reported = new Set<string>();

  constructor(private readonly onEvent: (event: AgentEvent) => void) {}

  take(update: SessionUpdate): void {
    if (!this.listening) return;
    if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
      if (this.lastWords.length > 2 * LAST_WORDS_LIMIT) this.lastWords = this.lastWords.slice(-LAST_WORDS_LIMIT);
      this.lastWords += update.content.text;
      this.onEvent({ type: "text", text: update.content.text });
    } else if (update.sessionUpdate === "tool_call" || update.sessionUpdate === "tool_call_update") {
      this.track(update, false);
    } else if (update.sessionUpdate === "usage_update" && update.cost?.currency === "USD") {
      this.usage = { ...this.usage, costUsd: update.cost.amount };
      this.onEvent({ type: "usage", usage: this.usage });
    }
  }

  addTokens(inputTokens: number, outputTokens: number): void {
    const { costUsd, inputTokens: inputBefore, outputTokens: outputBefore } = this.usage;
    this.usage = { costUsd, inputTokens: inputBefore + inputTokens, outputTokens: outputBefore + outputTokens };
    this.onEvent({ type: "usage", usage: this.usage });
  }

  /** Returns all that is known of the call. Its input is complete once it is no longer pending, or asks permission. */
  track(update: ToolCallUpdate, asksPermission: boolean): ToolCallUpdate {
    const id = update.toolCallId;
    const changes = Object.entries(update).filter(([, value]) => value !== null && value !== undefined);
    const call: ToolCallUpdate = { ...this.calls.get(id), ...Object.fromEntries(changes), toolCallId: id };
    this.calls.set(id, call);
    if (!this.reported.has(id) && (asksPermission || (call.status ?? "pending") !== "pending")) {
      this.reported.add(id);
      this.lastWords = "";
      this.onEvent({ type: "tool", id, name: toolName(call), input: call.rawInput });
    }
    if (call.status === "completed" || call.status === "failed") {
      this.calls.delete(id);
      this.onEvent(toolResult(id, outputOf(call), call.status === "failed"));
    }
    return call;
  }
}

export function toolName({ name, title, kind }: ToolCallUpdate): string {
  return name ?? title ?? kind ?? "tool";
}

function outputOf({ content }: ToolCallUpdate): string {
  return (content ?? [])
    .flatMap((part) => (part.type === "content" && part.content.type === "text" ? [part.content.text] : []))
    .join("\n");
}
