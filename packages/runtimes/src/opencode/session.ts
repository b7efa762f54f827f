import { describeError, isBmadError, onAbort } from "@bmad/core";
import { OpenCode, type OpenCodeClient } from "@opencode/client";
import { INTERRUPT_MS, unlessAborted } from "../abort.js";
import { withAnswerInstructions } from "../answer.js";
import { endingAfter } from "../death.js";
import { endDescendants, newMark } from "../process/identity.js";
import type { AgentSession, Ending, Environment, RuntimeOptions, SessionOptions, TaskResult } from "../types.js";
import { createSession } from "./prepare.js";
import type { Server, SharedServer } from "./server.js";
import { Spending, Turn } from "./turn.js";
import { provideWithResolvers } from "./with-resolvers.js";

/** A session lives in OpenCode's own database, so it survives the server. */
export class OpenCodeSession implements AgentSession {
  private id: string | undefined;
  private readonly spending: Spending;
  /** Tells this session's commands from those of the others on the same server. */
  private readonly mark = newMark();

  constructor(
    private readonly shared: SharedServer,
    private readonly runtime: RuntimeOptions,
    private readonly options: SessionOptions,
  ) {
    this.id = options.resume;
    this.spending = new Spending(options.spent);
    provideWithResolvers();
  }

  async send(prompt: string, signal: AbortSignal): Promise<TaskResult> {
    const server = await this.shared.get();
    this.options.onEvent({ type: "process", process: server.process.id });
    const done = new AbortController();
    const turn = this.runTurn(server, prompt, signal, done.signal).catch((error: unknown) => explain(error, server));
    const ending = await unlessAborted(turn, signal, INTERRUPT_MS);
    done.abort();
    await endDescendants(this.mark);
    const { usage } = this.spending;
    return ending && !signal.aborted ? { ...ending, usage } : { outcome: "cancelled", message: "", usage };
  }

  async close(): Promise<void> {}

  private async runTurn(server: Server, prompt: string, signal: AbortSignal, done: AbortSignal): Promise<Ending> {
    const client = OpenCode.make(await server.address);
    const sessionID = await this.prepare(client, server);
    const turn = new Turn(client, sessionID, this.options, this.spending, this.runtime.now);
    const interrupt = (): Promise<unknown> => client.session.interrupt({ sessionID }).catch(() => {});
    let release = (): void => {};
    let ending: Ending | undefined;
    try {
      for await (const event of client.event.subscribe({ signal: done })) {
        // There is no replay, so the prompt waits until we are listening.
        if (event.type === "server.connected") {
          signal.throwIfAborted();
          await client.session.prompt({ sessionID, text: withAnswerInstructions(prompt, this.options.answer) });
          release = onAbort(signal, () => void interrupt());
        }
        ending = turn.take(event);
        if (ending) return ending;
      }
      throw new Error("OpenCode closed its event stream.");
    } finally {
      release();
      // It may be waiting to retry, or working where we no longer hear it.
      if (ending?.outcome !== "finished") await interrupt();
    }
  }

  private async prepare(client: OpenCodeClient, { process }: Server): Promise<string> {
    const sessionID = (this.id ??= await createSession(client, this.options));
    this.options.onEvent({ type: "session", id: sessionID });
    const env: Environment = {
      ...(process.env ?? this.runtime.env),
      OPENCODE_PASSWORD: undefined,
      ...this.options.variables,
      [this.mark]: "1",
      [process.id.mark]: "1",
    };
    const variables = Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined);
    await client.session.environment({ sessionID, variables: Object.fromEntries(variables) });
    return sessionID;
  }
}

async function explain(error: unknown, { gone }: Server): Promise<Ending> {
  if (!isBmadError(error, "unknown-model")) return endingAfter(error, gone);
  return { outcome: "failed", refusal: "unknown-model", message: describeError(error) };
}
