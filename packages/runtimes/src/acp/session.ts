import {
  type ClientApp,
  type ClientContext,
  client,
  methods,
  RequestError,
  type StopReason,
} from "@agentclientprotocol/sdk";
import { describeError, isBmadError, onAbort } from "@bmad/core";
import { INTERRUPT_MS, unlessAborted } from "../abort.js";
import type { AcpLaunch } from "../agents/descriptor.js";
import { descriptorOf } from "../agents/index.js";
import { answerIn, withAnswerInstructions } from "../answer.js";
import { endingAfter } from "../death.js";
import { decide } from "../permissions.js";
import { endingOf, type ProviderError } from "../refusal.js";
import type { AgentEvent, AgentSession, Ending, RuntimeOptions, SessionOptions, TaskResult } from "../types.js";
import { type Connection, connect, enterSession, launchOf } from "./connect.js";
import { providerErrorIn, providerErrorOf } from "./errors.js";
import { chooseOption, fillForm, permissionRequest } from "./requests.js";
import { Updates } from "./updates.js";

const MAX_REFUSALS = 20;

export class AcpSession implements AgentSession {
  private id: string | undefined;
  private connection: Connection | undefined;
  private entered: Promise<string> | undefined;
  private introduced: boolean;
  /** Why a tool call was refused in the present exchange. */
  private refusal: string | undefined;
  /** Ends the present turn before the agent does. */
  private giveUp: ((ending: Ending) => void) | undefined;
  private readonly launch: AcpLaunch;
  private readonly updates: Updates;

  constructor(
    private readonly runtime: RuntimeOptions,
    private readonly options: SessionOptions,
  ) {
    this.id = options.resume;
    this.introduced = options.resume !== undefined;
    this.launch = launchOf(runtime, options);
    this.updates = new Updates(
      { spent: options.spent, onEvent: (event) => this.report(event) },
      this.launch.countsRequests,
    );
  }

  async send(prompt: string, signal: AbortSignal): Promise<TaskResult> {
    const connection = (this.connection ??= await connect(this.app(), this.runtime.name, this.launch, this.options));
    this.options.onEvent({ type: "process", process: connection.process.id });
    const turn = this.runTurn(connection, prompt, signal).catch((error: unknown) => this.explain(error, connection));
    const givenUp = new Promise<Ending>((resolve) => (this.giveUp = resolve));
    const ending = await unlessAborted(Promise.race([turn, givenUp]), signal, INTERRUPT_MS);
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
    if (connection) await this.launch.tidy?.();
  }

  /**
   * Ends the turn at a rate limit, since Codex would retry for however long it lasts, and does not say how long that
   * is.
   */
  private report(event: AgentEvent): void {
    this.options.onEvent(event);
    if (event.type !== "retry" || this.options.attendant) return;
    const ending = this.endingOf(providerErrorIn(event.message));
    if (ending.refusal === "limit") this.giveUp?.(ending);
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
    const sessionId = await (this.entered ??= enterSession(agent, this.launch, this.options, this.id));
    signal.throwIfAborted();
    this.id = sessionId;
    onEvent({ type: "session", id: sessionId });

    // Few agents take a system prompt over ACP, so the role opens the first message.
    const text = [this.introduced ? "" : role.prompt, withAnswerInstructions(prompt, answer)].join("\n\n").trim();
    this.introduced = true;
    this.updates.listening = true;
    let stopReason = await this.exchange(agent, sessionId, text, signal);
    // ACP cannot attach a reason to a denied tool call, and some agents stop at one. So the reason follows as a
    // message.
    for (let count = 0; stopReason === "cancelled" && this.refusal && count < MAX_REFUSALS; count++) {
      stopReason = await this.exchange(agent, sessionId, `About your last tool call: ${this.refusal}`, signal);
    }
    const message = this.updates.lastWords;
    if (this.updates.failed) return this.endingOf(providerErrorIn(message.trim()));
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
    this.updates.beginTurn();
    const release = onAbort(
      signal,
      () => void agent.notify(methods.agent.session.cancel, { sessionId }).catch(() => {}),
    );
    const response = await agent
      .request(methods.agent.session.prompt, { sessionId, prompt: [{ type: "text", text }] })
      .finally(release);
    this.updates.endTurn(response);
    return response.stopReason;
  }

  private async explain(error: unknown, { gone }: Connection): Promise<Ending> {
    if (error instanceof RequestError) return this.endingOf(providerErrorOf(error));
    if (!isBmadError(error, "cannot-choose-model")) return endingAfter(error, gone);
    return { outcome: "failed", refusal: "unknown-model", message: describeError(error) };
  }

  private endingOf(error: ProviderError): Ending {
    const signIn = descriptorOf(this.runtime.name)?.signIn ?? "Sign in with the agent's own command.";
    return endingOf(error, signIn, this.runtime.now());
  }
}
