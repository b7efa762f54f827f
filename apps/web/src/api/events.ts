import type { ConversationNotice } from "@bmad/sdk";
import type { ProjectEvent } from "@bmad/sdk/live";
import type { Key } from "./cache.js";

export type ServerEvent =
  | ProjectEvent
  | ConversationNotice
  | { type: "connection:status"; payload: { reload: boolean } }
  | { type: "run:notice"; payload: { projectId: string; streamId: string | null; text: string } };

/** Events are hints: the page takes no data from them, but asks again for what they touch. `[]` is everything. */
export function keysTouchedBy({ type, payload }: ServerEvent): (Key | [])[] {
  switch (type) {
    case "connection:status":
      return payload.reload ? [[]] : [];
    case "run:notice":
      return [];
    case "settings:updated":
      return [["settings"]];
    case "store:problem":
    case "project:removed":
      return [["store"]];
    case "resources:changed":
      return [["resources", payload.projectId], ["plan", payload.projectId], ["store"]];
    case "project:added":
    case "project:updated":
      return [["resources", payload.projectId], ["runs", payload.projectId], ["plan", payload.projectId], ["store"]];
    case "branches:changed":
      return [["runs", payload.projectId], ["plan", payload.projectId], ["store"]];
    case "run:log":
      return [["log", payload.projectId, payload.runId, payload.task]];
    case "run:updated":
      if (payload.run.status === "running") return [["runs", payload.projectId], ["store"]];
      return [["runs", payload.projectId], ["plan", payload.projectId], ["store"]];
    case "decision:opened":
    case "decision:closed":
      return [["runs", payload.projectId], ["store"]];
    case "conversation:event":
      if (payload.event.type === "text") return [["chat", payload.conversationId]];
      return [["chat", payload.conversationId], ["chats", payload.projectId], ["store"]];
    case "conversation:deleted":
      return [["chats", payload.projectId], ["store"]];
    default:
      return [["plan", payload.projectId], ["store"]];
  }
}
