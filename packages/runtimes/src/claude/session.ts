import { createInterface } from "node:readline";
import { errorMessage, onAbort } from "@bmad/core";
import { INTERRUPT_MS, unlessAborted } from "../abort.js";
import { usableKey } from "../agents/claude.js";
import { describeDeath } from "../death.js";
import { launchAgent } from "../launch.js";
import type { StartedProcess } from "../process/start.js";
import { OWN_RETRIES, refusalOf } from "../refusal.js";
import { beginRecord } from "../task-record.js";
import {
  type AgentSession,
  noUsage,
  type RuntimeOptions,
  type SessionOptions,
  type TaskResult,
  type Usage,
} from "../types.js";
import { claudeArguments, userMessage } from "./arguments.js";
import { loadProjectSettings } from "./project-settings.js";
import { type Line, parseLine } from "./protocol.js";
import { replyTo } from "./requests.js";
import { advance, eventsOf, resultOf, SIGN_IN, type Turn } from "./turn.js";

const INTERRUPT = { type: "control_request", request_id: "interrupt", request: { subtype: "interrupt" } };

/** One `claude -p` for each turn, so that an idle conversation holds no process. Claude Code keeps the history. */
export class ClaudeSession implements AgentSession {
  private id: string | undefined;
  private usage: Usage;

  constructor(
    private readonly runtime: RuntimeOptions,
    private readonly options: SessionOptions,
  ) {
    this.id = options.resume;
    this.usage = options.spent ?? noUsage;
  }

  async send(prompt: string, signal: AbortSignal): Promise<TaskResult> {
    const claude = await this.start();
    const gone = describeDeath("Claude Code", claude);
    let turn: Turn = { usage: this.usage };
    let refused: string | undefined;
    createInterface({ input: claude.stdout }).on("line", (text) => {
      const line = parseLine(text);
      if (!line) return;
      const before = turn.usage;
      turn = advance(turn, line);
      if (turn.usage !== before) this.options.onEvent({ type: "usage", usage: turn.usage });
      this.handle(line, claude);
      if (isRefusedKey(line)) {
        refused = `The model provider refused the credentials (${line.error_status}). ${SIGN_IN}`;
        void claude.end();
      }
    });
    write(claude, userMessage(prompt, this.options));
    const release = onAbort(signal, () => write(claude, INTERRUPT));
    await unlessAborted(claude.finished, signal, INTERRUPT_MS);
    await claude.end();
    release();

    const { usage, result } = turn;
    this.usage = usage;
    if (signal.aborted) return { outcome: "cancelled", message: "", usage };
    if (refused) return { outcome: "auth", refusal: "bad-key", message: refused, usage };
    if (result) return resultOf(result, turn, this.options.answer, this.runtime.now());
    return { outcome: "failed", crashed: true, message: await gone, usage };
  }

  async close(): Promise<void> {}

  private async start(): Promise<StartedProcess> {
    const { variables, attendant, resultFile, project, onEvent } = this.options;
    const { HOME: home } = this.runtime.env;
    const settings = project === undefined ? undefined : await loadProjectSettings(project);
    const record = resultFile && (await beginRecord(resultFile, this.options));
    const env = {
      ...(!attendant && { CLAUDE_CODE_MAX_RETRIES: String(OWN_RETRIES) }),
      ...this.runtime.env,
      ...variables,
      ...(home && { ANTHROPIC_API_KEY: await usableKey(this.runtime.env, home) }),
      // Set when we were started from inside Claude Code. This is a session of its own.
      CLAUDECODE: undefined,
      // Work left in the background would outlast the result, and with it our answers to permission requests.
      CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
    };
    const claude = await launchAgent("claude", this.options, {
      command: ["claude", ...claudeArguments(this.options, this.id, settings)],
      env,
      record,
    });
    onEvent({ type: "process", process: claude.id });
    return claude;
  }

  private handle(line: Line, claude: StartedProcess): void {
    const { onEvent, attendant } = this.options;
    for (const event of eventsOf(line, attendant !== undefined)) {
      if (event.type === "session") this.id = event.id;
      onEvent(event);
    }
    if (line.type === "result") claude.stdin.end();
    if (line.type === "control_request") {
      void replyTo(line.request, this.options)
        .catch((error: unknown) => ({ behavior: "deny", message: errorMessage(error) }))
        .then((response) =>
          write(claude, {
            type: "control_response",
            response: { subtype: "success", request_id: line.request_id, response },
          }),
        );
    }
  }
}

function write({ stdin }: StartedProcess, message: object): void {
  stdin.write(`${JSON.stringify(message)}\n`);
}

/** Claude Code would retry a bad key for three minutes. It gets one retry, which is how it renews an expired sign-in. */
function isRefusedKey(line: Line): line is Extract<Line, { subtype: "api_retry" }> {
  const isRetry = line.type === "system" && line.subtype === "api_retry";
  return isRetry && line.attempt > 1 && refusalOf({ message: "", status: line.error_status }) === "bad-key";
}
