import {
  type ClientApp,
  type ClientContext,
  client,
  methods,
  RequestError,
  type StopReason,
} from "@agentclientprotocol/sdk";
import { describeError } from "@bmad/core";
import * as z from "zod";
import { INTERRUPT_MS, onAbort, unlessAborted } from "../abort.js";
import { answerIn, withAnswerInstructions } from "../answer.js";
import { decide } from "../permissions.js";
import type { RuntimeOptions, Session, SessionOptions, TaskResult } from "../types.js";
import { type Connection, connect, enterSession } from "./connect.js";
import { chooseOption, fillForm, permissionRequest } from "./requests.js";
import { Updates } from "./updates.js";

type Ending = Omit<TaskResult, "usage">;

const AUTH_REQUIRED = -32000;
const MAX_REFUSALS = 20;

/** Not yet in the stable protocol, but agents send it. */
const turnTokens = z.object({ usage: z.object({ inputTokens: z.number(), outputTokens: z.number() }) });

export class AcpSession implements Session {
  private id: string | undefined;
  private connection: Connection | undefined;
  private entered: Promise<string> | undefined;
  private introduced: boolean;
  /** Why a tool call was refused in the present exchange. */
  private refusal: string | undefined;
  private readonly updates: Updates;

  constructor(
    private readonly runtime: RuntimeOptions,
    private readonly options: SessionOptions,
  ) {
    this.id = options.resume;
    this.introduced = options.resume !== undefined;
    this.updates = new Updates(options.onEvent);
  }

  async send(prompt: string, signal: AbortSignal): Promise<TaskResult> {
    const connection = (this.connection ??= await connect(this.app(), this.runtime, this.options));
    this.options.onEvent({ type: "process", process: connection.process.id });
    const turn = this.runTurn(connection, prompt, signal).catch((error: unknown) => explain(error, connection));
    const ending = await unlessAborted(turn, signal, INTERRUPT_MS);
    // After anything but a clean end its state is unknown, so the next turn gets a new process.
    if (ending?.outcome !== "finished" || signal.aborted) await this.close();
    const { usage } = this.updates;
    return ending && !signal.aborted ? { ...ending, usage } : { outcome: "cancelled", message: "", usage };
  }

  async close(): Promise<void> {
    const { connection } = this;
    this.connection = this.entered = undefined;
    this.updates.listening = false;
    await connection?.process.end();
  }

  private app(): ClientApp {
    return client({ name: "bmad-swarm" })
      .onNotification(methods.client.session.update, ({ params }) => this.updates.take(params.update))
      .onRequest(methods.client.elicitation.create, ({ params }) => fillForm(params, this.options.attendant))
      .onRequest(methods.client.session.requestPermission, async ({ params }) => {
        const decision = await decide(permissionRequest(this.updates.track(params.toolCall, true)), this.options);
        if (!decision.allowed) this.refusal = decision.reason;
        return chooseOption(params.options, decision.allowed);
      });
  }

  private async runTurn({ agent }: Connection, prompt: string, signal: AbortSignal): Promise<Ending> {
    const { role, answer, onEvent } = this.options;
    const sessionId = await (this.entered ??= enterSession(agent, this.options, this.id));
    signal.throwIfAborted();
    this.id = sessionId;
    onEvent({ type: "session", id: sessionId });

    // Few agents take a system prompt over ACP, so the role opens the first message.
    const text = [this.introduced ? "" : role.prompt, withAnswerInstructions(prompt, answer)].join("\n\n").trim();
    this.introduced = true;
    this.updates.listening = true;
    let stopReason = await this.exchange(agent, sessionId, text, signal);
    // A refusal carries no reason, and some agents take it as an order to stop.
    for (let count = 0; stopReason === "cancelled" && this.refusal && count < MAX_REFUSALS; count++) {
      stopReason = await this.exchange(agent, sessionId, `About your last tool call: ${this.refusal}`, signal);
    }
    const message = this.updates.lastWords;
    if (stopReason === "end_turn") return { outcome: "finished", message, answer: answerIn(message, answer) };
    return { outcome: "failed", message: `The agent stopped early (${stopReason}).\n${message}`.trim() };
  }

  private async exchange(
    agent: ClientContext,
    sessionId: string,
    text: string,
    signal: AbortSignal,
  ): Promise<StopReason> {
    signal.throwIfAborted();
    this.refusal = undefined;
    this.updates.lastWords = "";
    const release = onAbort(
      signal,
      () => void agent.notify(methods.agent.session.cancel, { sessionId }).catch(() => {}),
    );
    const response = await agent
      .request(methods.agent.session.prompt, { sessionId, prompt: [{ type: "text", text }] })
      .finally(release);
    const tokens = turnTokens.safeParse(response).data?.usage;
    if (tokens) this.updates.addTokens(tokens.inputTokens, tokens.outputTokens);
    return response.stopReason;
  }
}

async function explain(error: unknown, { gone }: Connection): Promise<Ending> {
  const message = describeError(error);
  if (error instanceof RequestError) {
    if (error.code === AUTH_REQUIRED) {
      return { outcome: "auth", message: `${message}\nSign in with the agent's own command.` };
    }
    // The protocol has no code for this.
    const limited = /\b429\b|rate.?limit/i.test(`${message} ${JSON.stringify(error.data)}`);
    return { outcome: limited ? "rate-limit" : "failed", message };
  }
  const death = await unlessAborted(gone, AbortSignal.abort(), INTERRUPT_MS);
  return death ? { outcome: "failed", message: death, crashed: true } : { outcome: "failed", message };
}
