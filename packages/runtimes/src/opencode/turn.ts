import type { OpenCodeClient, OpenCodeEvent, SessionStructuredError, SessionUsageUpdated } from "@opencode/client";
import { agentPrograms } from "../agents/index.js";
import { answerIn } from "../answer.js";
import { toolResult } from "../events.js";
import { endingOf, OWN_RETRIES } from "../refusal.js";
import type { Ending, Refusal, SessionOptions, Usage } from "../types.js";
import { replyToForm, replyToPermission, type ToolCall } from "./requests.js";

/** A longer wait is handed to the caller, so that it does not count against the task's time. */
const LONGEST_RETRY_MS = 60_000;

/** The totals of a session and its subagents, which OpenCode reports apart. */
export class Spending {
  private readonly bySession = new Map<string, SessionUsageUpdated["data"]>();

  /** `spent` stands until a resumed session reports again. */
  constructor(private readonly spent: Usage | undefined) {}

  record(totals: SessionUsageUpdated["data"]): void {
    this.bySession.set(totals.sessionID, totals);
  }

  get usage(): Usage {
    if (this.spent && this.bySession.size === 0) return this.spent;
    const usage = { costUsd: 0, inputTokens: 0, outputTokens: 0 };
    for (const { cost, tokens } of this.bySession.values()) {
      usage.costUsd += cost;
      usage.inputTokens += tokens.input + tokens.cache.read + tokens.cache.write;
      usage.outputTokens += tokens.output + tokens.reasoning;
    }
    return usage;
  }
}

/** Follows one turn through the server's events, which are those of all its sessions. */
export class Turn {
  /** The session and its subagents. */
  private readonly family: Set<string>;
  private readonly calls = new Map<string, ToolCall>();
  private lastWords = "";
  private started = false;

  constructor(
    private readonly client: OpenCodeClient,
    private readonly id: string,
    private readonly options: SessionOptions,
    private readonly spending: Spending,
    private readonly now: () => Date,
  ) {
    this.family = new Set([id]);
  }

  /** Returns how the turn ended, once it has. */
  take(event: OpenCodeEvent): Ending | undefined {
    if (event.type === "session.created" && this.family.has(event.data.parentID ?? "")) {
      this.family.add(event.data.sessionID);
    }
    const { sessionID = "" } = (event.type === "form.created" ? event.data.form : event.data) as { sessionID?: string };
    if (!this.family.has(sessionID)) return undefined;
    this.report(event);
    // A reply fails when its request was withdrawn, by an abort or a crash, and the turn then reports that.
    this.reply(event)?.catch(() => {});
    return sessionID === this.id ? this.follow(event) : undefined;
  }

  private report({ type, data }: OpenCodeEvent): void {
    const { onEvent } = this.options;
    switch (type) {
      case "session.tool.input.started":
        this.calls.set(data.id, { name: data.name });
        return;
      case "session.tool.called": {
        const call = { name: this.calls.get(data.id)?.name ?? "tool", input: data.input };
        this.calls.set(data.id, call);
        return onEvent({ type: "tool", id: data.id, ...call });
      }
      case "session.tool.success": {
        const output = data.content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
        this.calls.delete(data.id);
        return onEvent(toolResult(data.id, output, Boolean(data.metadata?.exit)));
      }
      case "session.tool.failed":
        return onEvent(toolResult(data.id, data.error.message, true));
      case "session.retry.scheduled":
        return onEvent({
          type: "retry",
          attempt: data.attempt,
          message: data.error.message,
          delayMs: data.at - this.now().getTime(),
        });
      case "session.usage.updated":
        this.spending.record(data);
        return onEvent({ type: "usage", usage: this.spending.usage });
      default:
    }
  }

  private reply({ type, data }: OpenCodeEvent): Promise<void> | undefined {
    if (type === "form.created") return replyToForm(this.client, data.form, this.options);
    if (type !== "permission.asked") return undefined;
    return replyToPermission(this.client, data, this.calls.get(data.source?.id ?? ""), this.options);
  }

  private follow({ type, data }: OpenCodeEvent): Ending | undefined {
    // Until then, an ending belongs to the turn before.
    this.started ||= type === "session.execution.started";
    if (!this.started) return undefined;
    switch (type) {
      case "session.text.delta":
        this.options.onEvent({ type: "text", text: data.delta });
        return undefined;
      case "session.text.ended":
        this.lastWords = data.text;
        return undefined;
      case "session.retry.scheduled": {
        const retryAfterMs = data.at - this.now().getTime();
        if (retryAfterMs > LONGEST_RETRY_MS) return failure({ ...data.error, retryAfterMs }, this.now());
        return data.attempt > OWN_RETRIES && !this.options.attendant ? failure(data.error, this.now()) : undefined;
      }
      case "session.execution.succeeded":
        return { outcome: "finished", message: this.lastWords, answer: answerIn(this.lastWords, this.options.answer) };
      case "session.execution.failed":
        return failure(data.error, this.now());
      case "session.execution.interrupted":
        return { outcome: "failed", message: `OpenCode interrupted the agent (${data.reason}).` };
      default:
        return undefined;
    }
  }
}

const REFUSALS: Record<string, Refusal> = {
  "provider.auth": "bad-key",
  // No provider is connected at all.
  "provider.no-route": "bad-key",
  "provider.quota": "limit",
  "provider.rate-limit": "limit",
  "provider.internal": "outage",
  "provider.transport": "outage",
};

function failure({ type, ...error }: SessionStructuredError, now: Date): Ending {
  return endingOf({ ...error, suspected: REFUSALS[type] }, agentPrograms.opencode.signIn, now);
}
