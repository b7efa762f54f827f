import type { FormCreated, OpenCodeClient, PermissionAsked } from "@opencode/client";
import * as z from "zod";
import { decide } from "../permissions.js";
import type { PermissionRequest, Question, SessionOptions } from "../types.js";

const ACTIONS: Record<string, PermissionRequest["action"]> = {
  edit: "edit",
  shell: "shell",
  webfetch: "web",
  websearch: "web",
  // An edit in such a folder is asked about again, as an edit.
  external_directory: "read",
};

export const GUARDED_ACTIONS = Object.keys(ACTIONS);

export interface ToolCall {
  name: string;
  input?: unknown;
}

const changes = z.object({ files: z.array(z.object({ status: z.string().optional() })) });

/** A move is one change to two paths. */
function removesFile(paths: string[], metadata: unknown): boolean {
  const files = changes.safeParse(metadata).data?.files;
  return files !== undefined && (files.length < paths.length || files.some(({ status }) => status === "deleted"));
}

export async function replyToPermission(
  client: OpenCodeClient,
  { id: requestID, sessionID, action, resources, metadata }: PermissionAsked["data"],
  call: ToolCall | undefined,
  session: SessionOptions,
): Promise<void> {
  const kind = action === "edit" && removesFile(resources, metadata) ? "delete" : ACTIONS[action];
  const request: PermissionRequest = {
    tool: call?.name ?? action,
    input: call?.input ?? { resources },
    // OpenCode asks by itself before it reads a .env file.
    action: action === "read" ? action : (kind ?? "other"),
    targets: resources,
  };
  const decision = await decide(request, session);
  // "always" would be saved for the whole project, and a rejection without a message would end the turn.
  const reply = decision.allowed
    ? { decision: "once" as const }
    : { decision: "reject" as const, message: decision.reason };
  await client.permission.reply({ sessionID, requestID, ...reply });
}

export async function replyToForm(
  client: OpenCodeClient,
  { id: formID, sessionID, title, fields }: FormCreated["data"]["form"],
  { attendant }: SessionOptions,
): Promise<void> {
  const cancel = (): Promise<void> => client.session.form.cancel({ sessionID, formID });
  if (!attendant) return cancel();
  const asked = fields.filter((field) => field.type === "string" || field.type === "multiselect");
  const questions = asked.map(
    (field): Question => ({
      text: field.description ?? field.title ?? title,
      options: (field.options ?? []).map(({ label, description }) => ({ label, description })),
      multiple: field.type === "multiselect",
    }),
  );
  const replies = await attendant.ask(questions);
  const answer = asked.map(({ key, type, options }, index): [string, string | string[]] => {
    const values = (replies[index] ?? []).map((reply) => options?.find(({ label }) => label === reply)?.value ?? reply);
    return [key, type === "multiselect" ? values : values.join(", ")];
  });
  // A form that refuses the answer would stay open, and the agent would wait on it for good.
  await client.session.form.reply({ sessionID, formID, answer: Object.fromEntries(answer) }).catch(cancel);
}
