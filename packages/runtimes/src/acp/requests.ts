import type {
  CreateElicitationRequest,
  CreateElicitationResponse,
  PermissionOption,
  RequestPermissionResponse,
  ToolCallUpdate,
  ToolKind,
} from "@agentclientprotocol/sdk";
import * as z from "zod";
import type { Attendant, PermissionRequest } from "../types.js";
import { diffsOf, inputOf, toolName } from "./updates.js";

const ACTIONS: Partial<Record<ToolKind, PermissionRequest["action"]>> = {
  read: "read",
  search: "read",
  edit: "edit",
  delete: "delete",
  move: "delete",
  execute: "shell",
  fetch: "web",
};

/** ACP leaves a tool's input to the agent. These are the keys in common use. */
const toolInput = z.object({
  command: z.union([z.string(), z.array(z.string()).transform((words) => words.join(" "))]).optional(),
  url: z.string().optional(),
});

export function permissionRequest(call: ToolCallUpdate): PermissionRequest {
  const action = call.kind === "edit" && removesFile(call) ? "delete" : (ACTIONS[call.kind ?? "other"] ?? "other");
  const { command, url } = toolInput.safeParse(call.rawInput).data ?? {};
  const paths = [...(call.locations ?? []), ...diffsOf(call)].map(({ path }) => path);
  const targets = action === "shell" || action === "web" ? [command ?? url ?? call.title ?? ""] : [...new Set(paths)];
  return { tool: toolName(call), input: inputOf(call), action, targets };
}

/** In the patch format that OpenAI's models write. */
const REMOVING_PATCH = /^\*\*\* (?:Delete File|Move to):/m;

/** Codex and OpenCode call everything an edit. A deletion is a diff to nothing, and a move has no diff at its old path. */
function removesFile(call: ToolCallUpdate): boolean {
  const diffs = diffsOf(call);
  const isEmptied = diffs.some(({ oldText, newText }) => typeof oldText === "string" && newText === "");
  const lacksDiff = (path: string): boolean => !diffs.some((diff) => diff.path === path);
  const isMoved = diffs.length > 0 && (call.locations ?? []).some(({ path }) => lacksDiff(path));
  const inputs: unknown[] = Object.values(call.rawInput ?? {});
  return isEmptied || isMoved || inputs.some((input) => typeof input === "string" && REMOVING_PATCH.test(input));
}

/** Never an "always" option: the agent would keep it beyond this session. */
export function chooseOption(options: PermissionOption[], allowed: boolean): RequestPermissionResponse {
  const option = options.find(({ kind }) => kind === (allowed ? "allow_once" : "reject_once"));
  return { outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" } };
}

const choice = z.union([
  z.string().transform((value) => ({ const: value, title: value, description: undefined })),
  z.object({ const: z.string(), title: z.string(), description: z.string().nullish() }),
]);
const choices = z.object({
  enum: z.array(choice).nullish(),
  oneOf: z.array(choice).nullish(),
  anyOf: z.array(choice).nullish(),
});
const field = choices.extend({
  type: z.string(),
  title: z.string().nullish(),
  description: z.string().nullish(),
  items: choices.optional(),
});
const form = z.object({ requestedSchema: z.object({ properties: z.record(z.string(), field) }) });

/** Puts a form's text and choice fields to the attendant. A field `x_custom` is the free-text answer to `x`. */
export async function fillForm(
  request: CreateElicitationRequest,
  attendant: Attendant | undefined,
): Promise<CreateElicitationResponse> {
  const properties = form.safeParse(request).data?.requestedSchema.properties ?? {};
  const fields = Object.entries(properties)
    .filter(
      ([key, { type }]) =>
        ["string", "array"].includes(type) && !(key.endsWith("_custom") && key.replace(/_custom$/, "") in properties),
    )
    .map(([key, property]) => {
      const listed = property.items ?? property;
      const text = property.description ?? property.title ?? request.message;
      return {
        key,
        text,
        multiple: property.type === "array",
        options: listed.oneOf ?? listed.anyOf ?? listed.enum ?? [],
      };
    });
  if (!attendant || fields.length === 0) return { action: "decline" };

  const replies = await attendant.ask(
    fields.map(({ text, multiple, options }) => ({
      text,
      multiple,
      options: options.map(({ title, description }) => ({ label: title, description: description ?? undefined })),
    })),
  );
  const content: Record<string, string | string[]> = {};
  for (const [index, { key, multiple, options }] of fields.entries()) {
    for (const reply of replies[index] ?? []) {
      const value = options.find(({ title }) => title === reply)?.const;
      if (value === undefined && `${key}_custom` in properties) content[`${key}_custom`] = reply;
      else content[key] = multiple ? [content[key] ?? [], value ?? reply].flat() : (value ?? reply);
    }
  }
  return { action: "accept", content };
}
