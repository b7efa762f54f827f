import { BmadError, describeError } from "@bmad/core";
import {
  type AgentSession,
  assessRisk,
  endProcess,
  isAllowed,
  type PermissionRequest,
  type Runtime,
  type SessionOptions,
  type TaskResult,
} from "@bmad/runtimes";
import {
  applyEvent,
  type ConversationEvent,
  type ConversationState,
  type EventBody,
  initialState,
  type PermissionAsked,
  type QuestionAsked,
} from "./events.js";

export interface ConversationOptions extends Pick<SessionOptions, "cwd" | "role" | "model"> {
  /** Open to the agent besides `cwd`. It may read them freely, and asks before anything else. */
  directories: string[];
  runtime: () => Promise<Runtime>;
  /** The events so far, to go on from. */
  history?: ConversationEvent[];
  now: () => Date;
  onEvent: (event: ConversationEvent) => void;
}

type Ending = Pick<TaskResult, "outcome" | "message" | "crashed">;

/** A session with a person at it. Nothing waits on a caller: every step is an event, and requests wait in the state. */
export class Conversation {
  readonly events: ConversationEvent[];
  state: ConversationState;
  private session: AgentSession | undefined;
  private turn: { stopper: AbortController; ended: Promise<void> } | undefined;
  private readonly permits = new Map<string, (allowed: boolean) => void>();
  private readonly answers = new Map<string, (answers: string[][]) => void>();

  constructor(private readonly options: ConversationOptions) {
    this.events = [...(options.history ?? [])];
    this.state = this.events.reduce(applyEvent, initialState());
  }

  /** Ends a turn that the history leaves open, and the agent that may still be working on it. */
  async recover(): Promise<void> {
    if (this.state.status === "idle" || this.turn) return;
    if (this.state.process) await endProcess(this.state.process);
    this.endTurn({ outcome: "failed", message: "The server stopped in the middle of this turn.", crashed: true });
  }

  /** Starts a turn, and returns at once. */
  send(text: string): void {
    if (this.state.status !== "idle") {
      throw new BmadError("conversation-busy", "The agent has not finished its turn.", {
        hint: "Answer what it has asked, wait for it, or stop it.",
        kind: "conflict",
      });
    }
    this.record({ type: "user", text });
    const stopper = new AbortController();
    const ended = this.runTurn(text, stopper.signal).then((ending) => this.endTurn(ending));
    this.turn = { stopper, ended };
  }

  /** With `remember`, requests like this one are allowed for the rest of the conversation, unless their risk is high. */
  permit(id: string, allowed: boolean, remember = false): void {
    const { grants } = this.pending<PermissionAsked>("permission", id);
    this.record({ type: "permission-answered", id, allowed, granted: allowed && remember ? grants : [] });
    this.permits.get(id)?.(allowed);
  }

  answer(id: string, answers: string[][]): void {
    const { questions } = this.pending<QuestionAsked>("question", id);
    if (answers.length !== questions.length) {
      throw new BmadError("invalid-input", `Expected ${questions.length} answers, not ${answers.length}.`, {
        hint: "Give one list for each question, in order.",
        kind: "usage",
      });
    }
    this.record({ type: "question-answered", id, answers });
    this.answers.get(id)?.(answers);
  }

  /** Ends the turn, if there is one. The conversation can go on afterwards. */
  async stop(): Promise<void> {
    this.turn?.stopper.abort();
    await this.turn?.ended;
  }

  /** Ends the turn and the agent. A later turn starts the agent again, with its memory. */
  async close(): Promise<void> {
    await this.stop();
    const { session } = this;
    this.session = undefined;
    await session?.close();
  }

  private async runTurn(text: string, signal: AbortSignal): Promise<Ending> {
    try {
      this.session ??= await this.openSession();
      return await this.session.send(text, signal);
    } catch (error) {
      return {
        outcome: "failed",
        message: describeError(error),
      };
    }
  }

  private endTurn({ outcome, message, crashed = false }: Ending): void {
    this.turn = undefined;
    this.permits.clear();
    this.answers.clear();
    this.record({ type: "turn-ended", outcome, message: outcome === "finished" ? "" : message, crashed });
  }

  private async openSession(): Promise<AgentSession> {
    const { cwd, role, model, directories, runtime } = this.options;
    return (await runtime()).openSession({
      cwd,
      role,
      model,
      variables: {},
      permissions: { allow: [], directories },
      resume: this.state.session,
      spent: this.state.reported,
      onEvent: (event) => this.turn && this.record(event),
      attendant: {
        permit: (request) => this.askPermission(request),
        ask: (questions) => this.waitFor(this.answers, (id) => ({ type: "question", id, questions })),
      },
    });
  }

  private async askPermission(request: PermissionRequest): Promise<boolean> {
    const { cwd, directories } = this.options;
    const risk = assessRisk(request, [cwd, ...directories]);
    if (risk.level !== "high" && isAllowed(request, cwd, { allow: this.state.granted, directories })) return true;
    const grants = risk.level === "high" ? [] : grantsFor(request);
    return this.waitFor(this.permits, (id) => ({ type: "permission", id, ...request, risk, grants }));
  }

  private waitFor<Reply>(
    waiting: Map<string, (reply: Reply) => void>,
    request: (id: string) => EventBody,
  ): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (!this.turn) return reject(new Error("The turn is over."));
      const id = String(this.state.seq + 1);
      waiting.set(id, resolve);
      this.record(request(id));
    });
  }

  private pending<Request extends PermissionAsked | QuestionAsked>(type: Request["type"], id: string): Request {
    const request = this.state.pending.find((open) => open.type === type && open.id === id);
    if (request) return request as Request;
    throw new BmadError("request-not-open", `No ${type} request ${id} is waiting.`, {
      hint: "It was answered elsewhere, or its turn has ended.",
      kind: "conflict",
    });
  }

  private record(body: EventBody): void {
    const event = { ...body, seq: this.state.seq + 1, at: this.options.now().toISOString() };
    this.events.push(event);
    this.state = applyEvent(this.state, event);
    this.options.onEvent(event);
  }
}

/** Reading elsewhere is not on offer: the `read` permission would open every file on the machine. */
function grantsFor({ action, targets }: PermissionRequest): string[] {
  if (action === "shell") return targets.map((command) => `shell:${command}`);
  return action === "edit" || action === "web" ? [action] : [];
}
