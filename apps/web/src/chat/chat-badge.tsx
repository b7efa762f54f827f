import type { ConversationSummary } from "@bmad/sdk";
import type { ReactNode } from "react";
import { Badge } from "../ui/state.js";

export function ChatBadge({ chat: { status } }: { chat: ConversationSummary }): ReactNode {
  return <Badge state={status}>{{ working: "Working", waiting: "Waiting for you", idle: "Your turn" }[status]}</Badge>;
}
