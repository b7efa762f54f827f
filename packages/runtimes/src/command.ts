import * as fs from "node:fs/promises";
import { errorMessage, ifExists, readText } from "@bmad/core";
import * as z from "zod";
import { onAbort } from "./abort.js";
import { launchAgent } from "./launch.js";
import { checkCommand } from "./process/find-program.js";
import { forwardText, keepTail } from "./process/output.js";
import { describeExit, type Exit } from "./process/start.js";
import { beginRecord } from "./task-record.js";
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
      return resultOf({ code, signal: null }, await readResult(resultFile), lastWords, lastWords);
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
  const { variables, model, resultFile, onEvent } = session;
  const record = resultFile && (await beginRecord(resultFile, session.answer));
  // An earlier attempt's verdict must not count for this one.
  if (resultFile) await fs.rm(resultFile, { force: true, recursive: true });
  const agent = await launchAgent("command", session, {
    command,
    record,
    access: { write: resultFile ? [resultFile] : [] },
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

  const written = resultFile ? await readResult(resultFile) : {};
  const { usage = noUsage } = written;
  if (usage !== noUsage) onEvent({ type: "usage", usage });
  if (signal.aborted) return { outcome: "cancelled", message: "", usage };
  return resultOf(exit, written, lastWords(), lastOutput());
}

function resultOf(exit: Exit, written: Written, lastWords: string, lastOutput: string): TaskResult {
  const { problem, usage = noUsage, answer } = written;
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
  return `${[role.prompt, prompt, howToAnswer].filter(Boolean).join("\n\n")}\n`;
}

interface Written extends Partial<Pick<TaskResult, "answer" | "usage">> {
  problem?: string;
}

async function readResult(file: string): Promise<Written> {
  try {
    const stats = await ifExists(fs.stat(file));
    if (!stats) return {};
    if (!stats.isFile() || stats.size > RESULT_LIMIT) return { problem: "BMAD_RESULT must be a file of at most 1 MB." };
    const text = await readText(fs, file);
    return text.trim() === "" ? {} : splitUsage(JSON.parse(text));
  } catch (error) {
    return { problem: `The agent's answer in BMAD_RESULT is not valid JSON: ${errorMessage(error)}` };
  }
}

/** A program may report what it spent beside its answer, or in place of one. */
function splitUsage(written: unknown): Written {
  if (typeof written !== "object" || written === null || !("usage" in written)) return { answer: written };
  const { usage, ...answer } = written;
  const amount = z.number().nonnegative().default(0);
  const parsed = z.object({ costUsd: amount, inputTokens: amount, outputTokens: amount }).safeParse(usage);
  if (!parsed.success) return { problem: `The usage in BMAD_RESULT is not valid: ${z.prettifyError(parsed.error)}` };
  return { usage: parsed.data, answer: Object.keys(answer).length > 0 ? answer : undefined };
}
