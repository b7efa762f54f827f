import { join } from "node:path";
import { onTestFinished } from "vitest";
import { type AgentEvent, createRuntime, type RuntimeName, type Task } from "../../packages/runtimes/src/index.js";
import { type Script, type Step, startModel } from "./model.js";
import { type Agent, createSandbox } from "./sandbox.js";

export interface RuntimeUnderTest {
  name: RuntimeName;
  program: Agent;
  command?: string[];
  /** Not the default model. */
  otherModel: string;
  opencodeConfig?: object;
}

export const CLAUDE: RuntimeUnderTest = { name: "claude", program: "claude", otherModel: "other" };
export const OPENCODE: RuntimeUnderTest = { name: "opencode", program: "opencode", otherModel: "scripted/other" };
export const CODEX: RuntimeUnderTest = { name: "codex", program: "codex", otherModel: "other" };
export const GEMINI: RuntimeUnderTest = { name: "gemini", program: "gemini", otherModel: "other" };
export const ACP: RuntimeUnderTest = {
  ...OPENCODE,
  name: "acp",
  command: ["opencode", "acp"],
  // Over ACP we can refuse only what the agent asks about.
  opencodeConfig: { permission: { edit: "ask", bash: "ask" } },
};

/** A real agent behind the library's interface, with a task for it and a record of its events. */
export async function openRuntime(
  { name, program, command, opencodeConfig }: RuntimeUnderTest,
  script: Script | Step[],
) {
  const model = await startModel(script);
  const box = createSandbox({ agents: [program], model, opencodeConfig });
  const runtime = createRuntime({ name, command, env: box.env, now: () => new Date() });
  onTestFinished(() => runtime.close());

  const seen: AgentEvent[] = [];
  const events = <T extends AgentEvent["type"]>(type: T) =>
    seen.filter((event): event is Extract<AgentEvent, { type: T }> => event.type === type);
  const task: Task = {
    cwd: box.project,
    role: { name: "developer", prompt: "- You are the careful developer." },
    prompt: "Do the work.",
    variables: { BMAD_AGENT: "developer" },
    resultFile: join(box.root, "result.json"),
    permissions: { allow: ["read", "edit", "shell"], directories: [] },
    timeoutMs: 150_000,
    signal: new AbortController().signal,
    onEvent: (event) => seen.push(event),
  };
  return {
    runtime,
    task,
    box,
    model,
    events,
    text: () =>
      events("text")
        .map(({ text }) => text)
        .join(""),
  };
}
