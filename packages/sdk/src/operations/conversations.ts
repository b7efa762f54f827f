import type { Conversation, ConversationEvent, ConversationSummary } from "@bmad/conversations";
import type { Diagnostic } from "@bmad/core";
import { checkActive } from "@bmad/streams";
import * as z from "zod";
import { defineOperation } from "../context/operation.js";
import { type Conversations, placeOf } from "../context/store/conversations.js";
import { studioOf } from "../context/workspace.js";

export interface ConversationList {
  /** The most recently active first. */
  conversations: ConversationSummary[];
  diagnostics: Diagnostic[];
}

export interface ConversationHistory extends ConversationSummary {
  events: ConversationEvent[];
}

const one = z.object({ conversation: z.string() });

/** All of them, a project's (its streams' included), or a stream's. */
export const listConversations = defineOperation(
  z.object({ project: z.string().optional(), stream: z.string().optional() }),
  async (_host, filter, conversations: Conversations): Promise<ConversationList> => {
    const store = await conversations.store();
    return { conversations: store.list(filter), diagnostics: store.diagnostics };
  },
);

export const showConversation = defineOperation(
  one.extend({ after: z.int().nonnegative().default(0).describe("Leave out the events up to this `seq`.") }),
  async (_host, { conversation: id, after }, conversations: Conversations): Promise<ConversationHistory> => {
    const { conversation, summary } = (await conversations.store()).get(id);
    return { ...summary(), events: conversation.events.slice(after) };
  },
);

export const sendMessage = defineOperation(
  one.extend({ text: z.string().trim().min(1) }),
  async (host, { conversation, text }, conversations: Conversations) => {
    const { project, stream: name } = (await conversations.store()).get(conversation).summary();
    // The agent was told to write in the stream's folder, and would make it anew outside the archive.
    if (name !== null) checkActive(await studioOf(host).streams.get({ project, name }));
    return change(conversations, conversation, (open) => open.send(text));
  },
);

export const answerPermission = defineOperation(
  one.extend({
    request: z.string(),
    allow: z.boolean(),
    remember: z.boolean().default(false).describe("Allow the request's `grants` for the rest of the conversation."),
  }),
  (_host, { conversation, request, allow, remember }, conversations: Conversations) =>
    change(conversations, conversation, (open) => open.permit(request, allow, remember)),
);

export const answerQuestions = defineOperation(
  one.extend({
    request: z.string(),
    answers: z.array(z.array(z.string().min(1)).min(1)).describe("For each question, the labels chosen or free text."),
  }),
  (_host, { conversation, request, answers }, conversations: Conversations) =>
    change(conversations, conversation, (open) => open.answer(request, answers)),
);

export const stopConversation = defineOperation(one, (_host, { conversation }, conversations: Conversations) =>
  change(conversations, conversation, (open) => open.stop()),
);

/** Deletes the transcript. What the agent wrote stays. */
export const deleteConversation = defineOperation(
  one,
  async (_host, { conversation }, conversations: Conversations): Promise<ConversationSummary> => {
    const store = await conversations.store();
    const { summary } = store.get(conversation);
    await store.remove(conversation);
    conversations.onEvent({ type: "conversation:deleted", payload: placeOf(summary()) });
    return summary();
  },
);

async function change(
  conversations: Conversations,
  id: string,
  act: (conversation: Conversation) => unknown,
): Promise<ConversationSummary> {
  const { conversation, summary } = (await conversations.store()).get(id);
  await act(conversation);
  return summary();
}
