import * as z from "zod";
import { decide, NOBODY_TO_ASK } from "../permissions.js";
import type { PermissionRequest, SessionOptions } from "../types.js";
import type { ToolRequest } from "./protocol.js";

type Reply = { behavior: "allow"; updatedInput: object } | { behavior: "deny"; message: string };

const ACTIONS: Record<string, PermissionRequest["action"]> = {
  Read: "read",
  Glob: "read",
  Grep: "read",
  Write: "edit",
  Edit: "edit",
  NotebookEdit: "edit",
  Bash: "shell",
  WebFetch: "web",
  WebSearch: "web",
};

/** Permission requests and questions reach us the same way. */
export async function replyTo({ tool_name: tool, input }: ToolRequest, session: SessionOptions): Promise<Reply> {
  if (tool === "AskUserQuestion") return answerQuestions(input, session);
  const target = input.file_path ?? input.notebook_path ?? input.path ?? input.command ?? input.url ?? input.query;
  const targets = typeof target === "string" ? [target] : [];
  const decision = await decide({ tool, input, action: ACTIONS[tool] ?? "other", targets }, session);
  return decision.allowed ? { behavior: "allow", updatedInput: input } : { behavior: "deny", message: decision.reason };
}

const questionsInput = z.object({
  questions: z.array(
    z.object({
      question: z.string(),
      options: z.array(z.object({ label: z.string(), description: z.string().optional() })).default([]),
      multiSelect: z.boolean().default(false),
    }),
  ),
});

async function answerQuestions(input: object, { attendant }: SessionOptions): Promise<Reply> {
  if (!attendant) return { behavior: "deny", message: NOBODY_TO_ASK };
  const { questions } = questionsInput.parse(input);
  const replies = await attendant.ask(
    questions.map(({ question, options, multiSelect }) => ({ text: question, options, multiple: multiSelect })),
  );
  const answers = Object.fromEntries(questions.map(({ question }, index) => [question, replies[index]?.join(", ")]));
  return { behavior: "allow", updatedInput: { ...input, answers } };
}
