import { join } from "node:path";
import type { ProjectRename } from "@bmad/artifact-store";
import { type ConversationEvent, ConversationStore, type ConversationSummary } from "@bmad/conversations";
import { openRuntimePool, type RuntimePool } from "../agents/pool.js";
import type { Host } from "../host.js";
import { studioOf } from "../workspace.js";
import type { ProjectEvent } from "./events.js";

interface NoticePlace {
  projectId: string;
  /** `null` for the trunk. */
  streamId: string | null;
  conversationId: string;
}

export type ConversationNotice =
  /** `status` is the conversation's after the event. */
  | {
      type: "conversation:event";
      payload: NoticePlace & Pick<ConversationSummary, "status"> & { event: ConversationEvent };
    }
  | { type: "conversation:deleted"; payload: NoticePlace };

export interface ConversationListeners {
  onEvent: (notice: ConversationNotice) => void;
  onError: (error: unknown) => void;
}

/** What the operations on conversations share for as long as a process lives. */
export interface Conversations extends ConversationListeners {
  store(): Promise<ConversationStore>;
  runtimes: RuntimePool;
  /** Ends the agents of a stream that is archived or gone, or of a project that is removed. Transcripts stay. */
  follow(event: ProjectEvent): Promise<void>;
  /** Stops every turn, and ends every agent. */
  close(): Promise<void>;
}

/** Reads nothing and starts nothing until an operation needs it. */
export function openConversations(host: Host, listeners: ConversationListeners): Conversations {
  const runtimes = openRuntimePool(host);
  let opening: Promise<ConversationStore> | undefined;
  let renames: ProjectRename[] = [];
  const open = (): Promise<ConversationStore> =>
    ConversationStore.open({
      folder: join(studioOf(host).root, "conversations"),
      runtime: ({ runtime, command }) => runtimes.get(runtime, command),
      presentName: (project, since) =>
        renames.reduce((name, { from, to, at }) => (from === name && at >= since ? to : name), project),
      now: host.now,
      onError: listeners.onError,
      onEvent: (summary, event) =>
        listeners.onEvent({
          type: "conversation:event",
          payload: { ...placeOf(summary), status: summary.status, event },
        }),
    });
  return {
    ...listeners,
    runtimes,
    async store() {
      // Another process may have renamed a project.
      renames = await studioOf(host).projects.renames();
      return (opening ??= open());
    },
    async follow(event) {
      const ended = placeEndedBy(event);
      const store = ended && (await opening);
      if (!ended || !store) return;
      // A rename is reported as a removal too.
      renames = await studioOf(host).projects.renames();
      const ending = store.list(ended).map(({ id }) => store.get(id).conversation);
      await Promise.all(ending.map((conversation) => conversation.close()));
    },
    async close() {
      const store = await opening?.catch(() => undefined);
      await store?.close();
      await runtimes.close();
    },
  };
}

function placeEndedBy({ type, payload }: ProjectEvent): { project: string; stream?: string } | undefined {
  if (type === "project:removed") return { project: payload.projectId };
  if (type === "stream:archived" || type === "stream:deleted") {
    return { project: payload.projectId, stream: payload.streamId };
  }
  return undefined;
}

export function placeOf({ project, stream, id }: ConversationSummary): NoticePlace {
  return { projectId: project, streamId: stream, conversationId: id };
}
