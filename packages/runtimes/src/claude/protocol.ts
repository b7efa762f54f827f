import * as z from "zod";
import { parseJson } from "../answer.js";

/** A block of any kind: text, a tool call or a tool's result. */
const block = z.object({
  type: z.string(),
  text: z.string().default(""),
  id: z.string().default(""),
  name: z.string().default(""),
  input: z.unknown().optional(),
  tool_use_id: z.string().default(""),
  content: z.union([z.string(), z.array(z.object({ text: z.string().default("") }))]).catch(""),
  is_error: z.boolean().default(false),
});

const tokens = z.number().catch(0);

const result = z.object({
  type: z.literal("result"),
  subtype: z.string(),
  is_error: z.boolean(),
  api_error_status: z.number().nullish(),
  result: z.string().nullish(),
  errors: z.array(z.string()).default([]),
  structured_output: z.unknown().optional(),
  total_cost_usd: z.number().default(0),
  modelUsage: z
    .record(
      z.string(),
      z.object({
        inputTokens: tokens,
        outputTokens: tokens,
        cacheReadInputTokens: tokens,
        cacheCreationInputTokens: tokens,
      }),
    )
    .default({}),
});

const controlRequest = z.object({
  type: z.literal("control_request"),
  request_id: z.string(),
  request: z.object({
    subtype: z.literal("can_use_tool"),
    tool_name: z.string(),
    input: z.record(z.string(), z.unknown()),
  }),
});

const line = z.discriminatedUnion("type", [
  z.discriminatedUnion("subtype", [
    z.object({ type: z.literal("system"), subtype: z.literal("init"), session_id: z.string() }),
    z.object({
      type: z.literal("system"),
      subtype: z.literal("api_retry"),
      attempt: z.number(),
      retry_delay_ms: z.number().default(0),
      error_status: z.number().nullish(),
      error: z.string().catch("unknown"),
    }),
  ]),
  z.object({
    type: z.literal("stream_event"),
    parent_tool_use_id: z.string().nullish(),
    event: z.object({ delta: z.object({ type: z.literal("text_delta"), text: z.string() }) }),
  }),
  z.object({
    type: z.enum(["assistant", "user"]),
    message: z.object({
      id: z.string().default(""),
      content: z.array(block),
      usage: z
        .object({
          input_tokens: tokens,
          output_tokens: tokens,
          cache_read_input_tokens: tokens,
          cache_creation_input_tokens: tokens,
        })
        .optional(),
    }),
    /** Set where the message is Claude Code's own account of a failed request. */
    error: z.string().nullish(),
  }),
  z.object({
    type: z.literal("rate_limit_event"),
    rate_limit_info: z.object({
      status: z.string(),
      resetsAt: z.number().nullish(),
      isUsingOverage: z.boolean().nullish(),
      overageStatus: z.string().nullish(),
    }),
  }),
  controlRequest,
  result,
]);

export type Line = z.infer<typeof line>;
export type Block = z.infer<typeof block>;
export type ResultLine = z.infer<typeof result>;
export type ToolRequest = z.infer<typeof controlRequest>["request"];

/** One line of `--output-format stream-json`, or `undefined` for the many kinds that we have no use for. */
export function parseLine(text: string): Line | undefined {
  return line.safeParse(parseJson(text)).data;
}
