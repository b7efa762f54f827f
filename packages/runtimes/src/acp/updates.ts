import type { Diff, SessionUpdate, ToolCallUpdate } from "@agentclientprotocol/sdk";
import * as z from "zod";
import { toolResult } from "../events.js";
import { noUsage, type SessionOptions, type Usage } from "../types.js";

const TEXT_LIMIT = 1024 * 1024;

/** Not yet in the stable protocol, but agents send it. They differ on whether `inputTokens` holds the cached ones. */
const turnTokens = z.object({
  usage: z.object({ inputTokens: z.number(), outputTokens: z.number(), totalTokens: z.number().catch(0) }),
});

/** What Codex sends beside the protocol. */
const terminalOutput = z.object({ terminal_output_delta: z.object({ data: z.string() }) });
const systemError = z.object({ codex: z.object({ threadStatus: z.object({ type: z.literal("systemError") }) }) });
const retry = z.object({
  codex: z.object({
    error: z.object({ willRetry: z.literal(true), message: z.string(), additionalDetails: z.string().nullish() }),
  }),
});

/** Turns a session's updates into our events. ACP describes a tool call bit by bit, and we report it once. */
export class Updates {
  usage: Usage;
  /** What the agent has said since its last tool call. */
  lastWords = "";
  /** Whether the turn has failed, however it claims to end. `lastWords` then say why. */
  failed = false;
  /** Off while an agent replays the history of a session that it has loaded. */
  listening = false;
  private beforeTurn = noUsage;
  private retries = 0;
  private readonly calls = new Map<string, ToolCallUpdate>();
  private readonly outputs = new Map<string, string>();
  private readonly reported = new Set<string>();

  constructor(
    private readonly options: Pick<SessionOptions, "onEvent" | "spent">,
    private readonly countsRequests: boolean,
  ) {
    this.usage = options.spent ?? noUsage;
  }

  beginTurn(): void {
    this.lastWords = "";
    this.failed = false;
    this.retries = 0;
    this.beforeTurn = this.usage;
  }

  endTurn(response: unknown): void {
    // Codex ends its turn at a refusal, and says no more of that call.
    for (const toolCallId of this.calls.keys()) {
      if (this.reported.has(toolCallId)) this.track({ toolCallId, status: "failed" }, false);
    }
    const tokens = turnTokens.safeParse(response).data?.usage;
    if (!tokens) return;
    this.count({
      inputTokens: this.beforeTurn.inputTokens + Math.max(tokens.inputTokens, tokens.totalTokens - tokens.outputTokens),
      outputTokens: this.beforeTurn.outputTokens + tokens.outputTokens,
    });
  }

  take(update: SessionUpdate): void {
    if (!this.listening) return;
    if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
      this.lastWords = append(this.lastWords, update.content.text);
      this.options.onEvent({ type: "text", text: update.content.text });
    } else if (update.sessionUpdate === "tool_call" || update.sessionUpdate === "tool_call_update") {
      this.track(update, false);
    } else if (update.sessionUpdate === "usage_update") {
      if (update.cost?.currency === "USD") this.count({ costUsd: update.cost.amount });
      if (this.countsRequests) this.count({ inputTokens: this.usage.inputTokens + update.used });
    } else if (update.sessionUpdate === "notice" && update.severity === "error") {
      this.options.onEvent({ type: "text", text: `\n${update.title}\n` });
    } else if (update.sessionUpdate === "session_info_update") this.takeTrouble(update._meta);
  }

  /** Returns all that is known of the call. Its input is complete once it is no longer pending, or asks permission. */
  track(update: ToolCallUpdate, asksPermission: boolean): ToolCallUpdate {
    const id = update.toolCallId;
    const changes = Object.entries(update).filter(([, value]) => value !== null && value !== undefined);
    const call: ToolCallUpdate = { ...this.calls.get(id), ...Object.fromEntries(changes), toolCallId: id };
    this.calls.set(id, call);
    const output = terminalOutput.safeParse(update._meta).data?.terminal_output_delta.data;
    if (output) this.outputs.set(id, append(this.outputs.get(id) ?? "", output));
    if (!this.reported.has(id) && (asksPermission || (call.status ?? "pending") !== "pending")) {
      this.reported.add(id);
      this.lastWords = "";
      this.options.onEvent({ type: "tool", id, name: toolName(call), input: inputOf(call) });
    }
    if (call.status === "completed" || call.status === "failed") {
      this.options.onEvent(toolResult(id, this.outputs.get(id) ?? outputOf(call), call.status === "failed"));
      this.calls.delete(id);
      this.outputs.delete(id);
    }
    return call;
  }

  private takeTrouble(meta: unknown): void {
    const error = retry.safeParse(meta).data?.codex.error;
    if (error) {
      const message = error.additionalDetails ?? error.message;
      this.options.onEvent({ type: "retry", attempt: ++this.retries, message, delayMs: 0 });
    } else if (systemError.safeParse(meta).success) {
      this.failed = true;
      this.lastWords = "";
    }
  }

  private count(totals: Partial<Usage>): void {
    this.usage = { ...this.usage, ...totals };
    this.options.onEvent({ type: "usage", usage: this.usage });
  }
}

function append(text: string, more: string): string {
  return (text.length > 2 * TEXT_LIMIT ? text.slice(-TEXT_LIMIT) : text) + more;
}

export function toolName({ name, title, kind }: ToolCallUpdate): string {
  return name ?? title ?? kind ?? "tool";
}

export function diffsOf({ content }: ToolCallUpdate): Diff[] {
  return (content ?? []).filter((part) => part.type === "diff");
}

/** Some agents give no input, but a command as the title and an edit as diffs. Several diffs are keyed by path. */
export function inputOf(call: ToolCallUpdate): unknown {
  const { rawInput, kind, title } = call;
  if (rawInput !== undefined && rawInput !== null && JSON.stringify(rawInput) !== "{}") return rawInput;
  if (kind === "execute") return { command: title };
  const diffs = diffsOf(call);
  const [only] = diffs;
  if (only && diffs.length === 1) return { path: only.path, content: only.newText };
  const byPath = new Map<string, string[]>();
  for (const { path, newText } of diffs) byPath.set(path, [...(byPath.get(path) ?? []), newText]);
  return Object.fromEntries([...byPath].map(([path, parts]) => [path, parts.join("\n…\n")]));
}

function outputOf({ content }: ToolCallUpdate): string {
  return (content ?? [])
    .flatMap((part) => (part.type === "content" && part.content.type === "text" ? [part.content.text] : []))
    .join("\n");
}
