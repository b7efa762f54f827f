import "./chat.css";
import type { ConversationHistory } from "@bmad/sdk";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { useChat } from "../api/queries.js";
import { Following } from "../transcript/following.js";
import { toItems } from "../transcript/items.js";
import { Transcript } from "../transcript/transcript.js";
import { Loaded } from "../ui/loaded.js";
import { ChatBadge } from "./chat-badge.js";
import { chatCost } from "./chat-cost.js";
import { Composer } from "./composer.js";
import { PermissionRequest } from "./permission-request.js";
import { PhaseRail } from "./phase-rail.js";
import { Questions } from "./questions.js";

export function ChatPage(): ReactNode {
  const { chat: id = "" } = useParams();
  return <Loaded query={useChat(id)}>{(chat) => <Chat key={id} chat={chat} />}</Loaded>;
}

function Chat({ chat }: { chat: ConversationHistory }): ReactNode {
  const { id, title, skill, agent, runtime, model, status, usage, events, pending } = chat;
  const [request] = pending;
  const lead = skill ? `Skill ${skill}` : agent && `The ${agent}`;
  return (
    <div className="chat">
      <section className="card" aria-label="Conversation">
        <header>
          <div className="grow">
            <h2>{title}</h2>
            <small>{[lead, runtime, model, chatCost(usage)].filter(Boolean).join(" · ")}</small>
          </div>
          <span role="status">
            <ChatBadge chat={chat} />
          </span>
        </header>
        <Following label="Transcript">
          <Transcript items={toItems(events, status !== "idle")} />
          {request?.type === "permission" && <PermissionRequest key={request.id} chat={id} request={request} />}
          {request?.type === "question" && <Questions key={request.id} chat={id} request={request} />}
        </Following>
        <Composer chat={id} isBusy={status !== "idle"} />
      </section>
      <PhaseRail />
    </div>
  );
}
