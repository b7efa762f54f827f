import { type ChatCompletionRequest, type ChatMessage, type FixtureResponse, LLMock } from "@copilotkit/aimock";
import { onTestFinished } from "vitest";

/** What an agent has sent to the model. */
interface ModelRequest {
  model: string;
  system: string;
  /** What was said to the model in this turn, that is, since it last replied without calling a tool. */
  prompt: string;
  /** The same for the whole session. */
  history: string;
  /** The outputs of this turn's tool calls so far. */
  results: string[];
  /** The names of the tools on offer. */
  tools: string[];
  /** The top-level keys that Claude Code's tool for structured answers wants, if it is on offer. */
  answerKeys?: string[];
}

/** One reply of the model. See steps.ts. */
export type Step = (request: ModelRequest) => FixtureResponse | Promise<FixtureResponse>;

/** The replies for a whole turn. It is called for each request, so parallel agents and retries need no state. */
export type Script = (request: ModelRequest) => Step[];

export interface ScriptedModel {
  url: string;
  requests: ModelRequest[];
}

/** What each reply reports. */
export const TOKENS = { input: 1000, output: 100 };

/** Serves every agent on loopback until the test ends. Past the last step, the model says "Done." */
export async function startModel(script: Script | Step[]): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const usage = {
    input_tokens: TOKENS.input,
    output_tokens: TOKENS.output,
    prompt_tokens: TOKENS.input,
    completion_tokens: TOKENS.output,
    promptTokenCount: TOKENS.input,
    candidatesTokenCount: TOKENS.output,
  };
  const mock = new LLMock({ host: "127.0.0.1", port: 0, chunkSize: 200 });
  mock.addFixture({
    match: { predicate: () => true },
    response: async (body) => {
      const { request, replies } = readRequest(body);
      // Codex asks this on the side, and would run any tool call that came back.
      if (request.prompt.includes("generate a very short title")) return { content: "Title" };
      requests.push(request);
      const step = (Array.isArray(script) ? script : script(request))[replies];
      return { usage, ...((await step?.(request)) ?? { content: "Done." }) };
    },
  });
  const url = await mock.start();
  // Not awaited: it waits for requests that a hanging step has yet to release.
  onTestFinished(() => void mock.stop());
  return { url, requests };
}

function readRequest({ model, messages, tools = [] }: ChatCompletionRequest) {
  const turn = messages.slice(
    messages.findLastIndex(({ role, tool_calls }) => role === "assistant" && !tool_calls?.length) + 1,
  );
  const answerSchema = tools.find((tool) => tool.function.name === "StructuredOutput")?.function.parameters;
  const request: ModelRequest = {
    model,
    system: textsOf(messages, "system").join("\n"),
    prompt: textsOf(turn, "user").join("\n"),
    history: textsOf(messages, "user").join("\n"),
    results: textsOf(turn, "tool"),
    tools: tools.map((tool) => tool.function.name),
    answerKeys: answerSchema && Object.keys((answerSchema as { properties?: object }).properties ?? {}),
  };
  return { request, replies: turn.filter(({ role }) => role === "assistant").length };
}

function textsOf(messages: ChatMessage[], role: ChatMessage["role"]) {
  return messages
    .filter((message) => message.role === role)
    .map(({ content }) =>
      Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : (content ?? ""),
    );
}
