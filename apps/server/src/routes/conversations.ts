import * as sdk from "@bmad/sdk";
import type * as z from "zod";
import { type Method, type Route, route } from "../route.js";

/** A route whose operation needs the server's open conversations. */
function chat<Schema extends z.ZodType>(
  line: `${Method} /${string}`,
  summary: string,
  operation: sdk.Operation<Schema, unknown, [sdk.Conversations]>,
  status = 200,
): Route {
  const [method, path] = line.split(" ") as [Method, string];
  const handle: Route["handle"] = ({ host, input, services }) => operation(host, input, services.conversations);
  return { method, path, summary, input: operation.input, status, inProject: false, handle };
}

export const CONVERSATION_ROUTES: Route[] = [
  route("GET /runtimes", "Which coding agents are installed, and what to install", sdk.listRuntimes),
  route("GET /projects/:id/runtimes", "The same, with the project's own choice", sdk.listRuntimes),
  chat("GET /conversations", "Every conversation", sdk.listConversations),
  chat("GET /projects/:id/conversations", "A project's conversations, with its streams'", sdk.listConversations),
  chat("GET /projects/:id/streams/:sid/conversations", "A stream's conversations", sdk.listConversations),
  chat("POST /projects/:id/conversations", "Start a conversation about a phase", sdk.startConversation, 201),
  chat("POST /projects/:id/streams/:sid/conversations", "The same, on a stream", sdk.startConversation, 201),
  chat("GET /conversations/:conversation", "A conversation with its events", sdk.showConversation),
  chat("POST /conversations/:conversation/messages", "Reply", sdk.sendMessage, 202),
  chat("POST /conversations/:conversation/permissions/:request", "Approve or deny", sdk.answerPermission),
  chat("POST /conversations/:conversation/questions/:request", "Answer the agent's questions", sdk.answerQuestions),
  chat("POST /conversations/:conversation/stop", "Stop the agent's turn", sdk.stopConversation),
  chat("DELETE /conversations/:conversation", "Delete a transcript", sdk.deleteConversation),
];
