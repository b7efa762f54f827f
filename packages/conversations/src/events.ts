import {
  type AgentEvent,
  type AgentOutcome,
  noUsage,
  type PermissionRequest,
  type ProcessId,
  type Question,
  type Risk,
  type Usage,
} from "@bmad/runtimes";

export interface PermissionAsked extends PermissionRequest {
  type: "permission";
  /** The request's id. */
  id: string;
  risk: Risk;
  /** The permissions that approving with `remember` would add. Empty where that is not on offer. */
  grants: string[];
}

export interface QuestionAsked {
  type: "question";
  id: string;
  questions: Question[];
}

export type EventBody =
  | AgentEvent
  /** It starts a turn. */
  | { type: "user"; text: string }
  | PermissionAsked
  | { type: "permission-answered"; id: string; allowed: boolean; granted: string[] }
  | QuestionAsked
  | { type: "question-answered"; id: string; answers: string[][] }
  /** It withdraws the open requests. `message` says why a turn failed, and is otherwise empty. */
  | { type: "turn-ended"; outcome: AgentOutcome; message: string; crashed: boolean };

/** `seq` counts from 1 in each conversation, without gaps. */
export type ConversationEvent = EventBody & { seq: number; at: string };

/** All of it follows from the events. */
export interface ConversationState {
  /** `waiting` is for a request to be answered; `idle`, for the user's next message. */
  status: "working" | "waiting" | "idle";
  pending: (PermissionAsked | QuestionAsked)[];
  granted: string[];
  /** In all, however often the agent has started again. */
  usage: Usage;
  /** The agent's own last total, which some agents count from zero again after a restart. */
  reported: Usage;
  /** Of the last turn that ended. */
  outcome: AgentOutcome | null;
  /** The last event's. */
  seq: number;
  session?: string;
  process?: ProcessId;
}

export function initialState(): ConversationState {
  return { status: "idle", pending: [], granted: [], usage: noUsage, reported: noUsage, outcome: null, seq: 0 };
}

export function applyEvent(state: ConversationState, event: ConversationEvent): ConversationState {
  return { ...state, ...changeOf(state, event), seq: event.seq };
}

function changeOf(state: ConversationState, event: ConversationEvent): Partial<ConversationState> {
  const { pending, granted } = state;
  const without = (id: string): Partial<ConversationState> => {
    const left = pending.filter((request) => request.id !== id);
    return { pending: left, status: left.length > 0 ? "waiting" : "working" };
  };
  switch (event.type) {
    case "user":
      return { status: "working" };
    case "permission":
    case "question":
      return { status: "waiting", pending: [...pending, event] };
    case "permission-answered":
      return { ...without(event.id), granted: [...granted, ...event.granted] };
    case "question-answered":
      return without(event.id);
    case "turn-ended":
      return { status: "idle", pending: [], outcome: event.outcome, process: undefined };
    case "usage":
      return withReport(state, event.usage);
    case "session":
      return { session: event.id };
    case "process":
      return { process: event.process };
    default:
      return {};
  }
}

/** A cost that has fallen was counted from zero. A cost of zero is one that the agent has not worked out yet. */
function withReport({ usage, reported }: ConversationState, latest: Usage): Partial<ConversationState> {
  const cost = latest.costUsd || reported.costUsd;
  const earlier = cost < reported.costUsd ? usage.costUsd : usage.costUsd - reported.costUsd;
  return { usage: { ...latest, costUsd: earlier + cost }, reported: { ...latest, costUsd: cost } };
}
