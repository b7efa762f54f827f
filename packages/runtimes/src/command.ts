import * as fs from "node:fs/promises";
import { dirname, join } from "node:path";
import { errorMessage, ifExists, onAbort, paragraphs, readText } from "@bmad/core";
import * as z from "zod";
import { launchAgent } from "./launch.js";
import { describeExit, type Exit } from "./process/exit.js";
import { checkCommand } from "./process/find-program.js";
import { mayConfine } from "./process/launcher.js";
import { forwardText, keepTail } from "./process/output.js";
import { beginRecord, recordOf } from "./task-record.js";
import { noUsage, type Runtime, type RuntimeOptions, type SessionOptions, type TaskResult } from "./types.js";

const LAST_WORDS_LIMIT = 4096;
const RESULT_LIMIT = 1024 * 1024;

/** Any program as the agent: the brief on stdin, the answer in a file. It keeps no memory between turns. */
export function commandRuntime(runtime: RuntimeOptions): Runtime {
  return {
    name: "command",
    check: () => checkCommand(runtime),
    openSession: async (session) => ({
      send: (prompt, signal) => runProgram(runtime, session, prompt, signal),
      close: async () => {},
    }),
    async recover({ code, output, resultFile }) {
      const lastWords = output.slice(-LAST_WORDS_LIMIT);
      const written = {
        ...(await readResult(resultFile)),
        ...(await readResult(confinedResult(recordOf(resultFile)))),
      };
      return resultOf({ code, signal: null }, written, lastWords, lastWords);
    },
    close: async () => {},
  };
}

async function runProgram(
  { command = [], env }: RuntimeOptions,
  session: SessionOptions,
  prompt: string,
  signal: AbortSignal,
): Promise<TaskResult> {
  const { variables, model, onEvent } = session;
  const record = session.resultFile && (await beginRecord(session.resultFile, session));
  const resultFile = record && mayConfine(session) ? confinedResult(record) : session.resultFile;
  if (resultFile) await fs.mkdir(dirname(resultFile), { recursive: true });
  // An earlier attempt's verdict must not count for this one.
  if (resultFile) await fs.rm(resultFile, { force: true, recursive: true });
  const agent = await launchAgent("command", session, {
    command,
    record,
    access: { write: resultFile ? [dirname(resultFile)] : [] },
    env: { ...env, ...variables, BMAD_MODEL: model, BMAD_RESULT: resultFile },
  });
  const lastWords = keepTail([agent.stdout], LAST_WORDS_LIMIT);
  const lastOutput = keepTail([agent.stdout, agent.stderr], LAST_WORDS_LIMIT);
  const flush = forwardText([agent.stdout, agent.stderr], (text) => onEvent({ type: "text", text, plain: true }));
  const release = onAbort(signal, () => void agent.end());
  onEvent({ type: "process", process: agent.id });
  agent.stdin.end(programInput(session, prompt));
  const exit = await agent.finished;
  release();
  flush();
  agent.explain?.(lastOutput());

  const written = resultFile ? await readResult(resultFile) : {};
  const { usage = noUsage } = written;
  if (usage !== noUsage) onEvent({ type: "usage", usage });
  if (signal.aborted) return { outcome: "cancelled", message: "", usage };
  return resultOf(exit, written, lastWords(), lastOutput());
}

/** In a folder of its own, so that the agent can be given that folder and nothing else. */
function confinedResult(record: string): string {
  return join(record, "answer", "result.json");
}

function resultOf(exit: Exit, written: Written, lastWords: string, lastOutput: string): TaskResult {
  const { problem, usage = noUsage, answer, limit } = written;
  if (limit) {
    const retryAfterMs = limit.retryAfterSeconds && limit.retryAfterSeconds * 1000;
    return { outcome: "rate-limit", refusal: "limit", message: limit.message, retryAfterMs, usage };
  }
  if (exit.code !== 0) {
    return { outcome: "failed", message: `The agent ${describeExit(exit)}.\n${lastOutput}`.trim(), usage };
  }
  if (problem) return { outcome: "failed", message: problem, usage };
  return { outcome: "finished", message: lastWords.trim(), answer, usage };
}

function programInput({ role, answer }: SessionOptions, prompt: string): string {
  const when = answer?.required ? "Before you finish" : "Only if you have such an answer to give";
  const howToAnswer =
    answer &&
    `${when}, write JSON that fits this schema to the file that the BMAD_RESULT variable names:\n${JSON.stringify(answer.schema)}`;
  return `${paragraphs(role.prompt, prompt, howToAnswer)}\n`;
}

interface Written extends Partial<Pick<TaskResult, "answer" | "usage">> {
  problem?: string;
  limit?: z.infer<typeof report>["limit"];
}

const amount = z.number().nonnegative();
const report = z.object({
  usage: z
    .object({ costUsd: amount.default(0), inputTokens: amount.default(0), outputTokens: amount.default(0) })
    .optional(),
  limit: z
    .object({ message: z.string().default("The agent has reached a limit."), retryAfterSeconds: amount.optional() })
    .optional(),
});

async function readResult(file: string): Promise<Written> {
  try {
    const stats = await ifExists(fs.stat(file));
    if (!stats) return {};
    if (!stats.isFile() || stats.size > RESULT_LIMIT) return { problem: "BMAD_RESULT must be a file of at most 1 MB." };
    const text = await readText(fs, file);
    return text.trim() === "" ? {} : splitReport(JSON.parse(text));
  } catch (error) {
    return { problem: `The agent's answer in BMAD_RESULT is not valid JSON: ${errorMessage(error)}` };
  }
}

/** A program may report what it spent, and a limit that it met, beside its answer or in place of one. */
function splitReport(written: unknown): Written {
  if (typeof written !== "object" || written === null || !("usage" in written || "limit" in written)) {
    return { answer: written };
  }
  const { usage, limit, ...answer } = written as Record<string, unknown>;
  const parsed = report.safeParse({ usage, limit });
  if (!parsed.success) {
    return { problem: `The usage or limit in BMAD_RESULT is not valid: ${z.prettifyError(parsed.error)}` };
  }
  return { ...parsed.data, answer: Object.keys(answer).length > 0 ? answer : undefined };
}
