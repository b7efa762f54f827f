import type { ConversationSummary } from "@bmad/sdk";
import { MessagesSquare, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useAction } from "../api/action.js";
import { useChats } from "../api/queries.js";
import { pageOf, usePlace } from "../place.js";
import { DialogButton } from "../ui/dialog-button.js";
import { Empty } from "../ui/empty.js";
import { Findings } from "../ui/findings.js";
import { FormDialog } from "../ui/form-dialog.js";
import { moment } from "../ui/format.js";
import { Loaded } from "../ui/loaded.js";
import { ChatBadge } from "./chat-badge.js";
import { chatCost } from "./chat-cost.js";

export function ChatsPage(): ReactNode {
  const place = usePlace();
  const choosePhase = (
    <Link className="button" to={pageOf(place)}>
      Choose a phase
    </Link>
  );
  return (
    <Loaded query={useChats(place)}>
      {({ conversations, diagnostics }) => (
        <>
          <Findings findings={diagnostics} />
          {conversations.length === 0 ? (
            <Empty icon={MessagesSquare} title="No conversations yet" action={choosePhase}>
              Each phase has an agent that writes its documents with you.
            </Empty>
          ) : (
            <ul className="card rows">
              {conversations.map((chat) => (
                <ChatRow key={chat.id} chat={chat} />
              ))}
            </ul>
          )}
        </>
      )}
    </Loaded>
  );
}

function ChatRow({ chat }: { chat: ConversationSummary }): ReactNode {
  return (
    <li>
      <div className="grow">
        <Link className="cover" to={pageOf(chat, "chats", chat.id)}>
          {chat.title}
        </Link>
        <small>{[chat.stream, moment(chat.updatedAt)].filter(Boolean).join(" · ")}</small>
      </div>
      <span className="muted">{chatCost(chat.usage)}</span>
      <ChatBadge chat={chat} />
      <DialogButton
        className="button icon over"
        aria-label={`Delete ${chat.title}`}
        dialog={(close) => <DeleteDialog id={chat.id} onClose={close} />}
      >
        <Trash2 />
      </DialogButton>
    </li>
  );
}

function DeleteDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  return (
    <FormDialog
      title="Delete this conversation?"
      description="Its transcript is deleted for good. The files that the agent wrote stay."
      action={useAction("DELETE", `/conversations/${id}`, onClose)}
      submit="Delete conversation"
      danger
      onClose={onClose}
    />
  );
}
