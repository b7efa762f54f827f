// The model's replies. Each picks the tool that the asking agent has for the job, so one script serves all.
import { onTestFinished } from "vitest";
import type { Step } from "./model.js";

/** Ends the turn. */
export const say =
  (content: string): Step =>
  () => ({ content });

export const call =
  (name: string, input: object): Step =>
  () => ({ toolCalls: [{ name, arguments: JSON.stringify(input) }] });

/** The first call whose tool the asking agent has. */
const either =
  (inputs: Record<string, object>): Step =>
  (request) => {
    const [name = "", input = {}] = Object.entries(inputs).find(([tool]) => request.tools.includes(tool)) ?? [];
    return name ? call(name, input)(request) : { content: "Done." };
  };

/** A relative path starts at the agent's folder. */
export const read = (path: string) =>
  either({
    Read: { file_path: path },
    read: { path },
    read_file: { file_path: path },
    exec_command: { cmd: `cat '${path}'` },
  });

export function write(path: string, content: string) {
  const added = content.replace(/\n$/, "").replace(/^/gm, "+");
  return either({
    Write: { file_path: path, content },
    write: { path, content },
    write_file: { file_path: path, content },
    exec_command: {
      cmd: `apply_patch <<'PATCH'\n*** Begin Patch\n*** Add File: ${path}\n${added}\n*** End Patch\nPATCH`,
    },
  });
}

/** With `escalate`, Codex asks to run it outside its own sandbox. */
export const shell = (command: string, { escalate = false } = {}) =>
  either({
    Bash: { command },
    shell: { command },
    run_shell_command: { command },
    exec_command: {
      cmd: command,
      login: false,
      yield_time_ms: 30_000,
      ...(escalate && { sandbox_permissions: "require_escalated", justification: "The task needs it." }),
    },
  });

export function ask(question: string, labels: string[]): Step {
  const body = { question, header: "Question", options: labels.map((label) => ({ label, description: label })) };
  return either({ AskUserQuestion: { questions: [{ ...body, multiSelect: false }] }, question: { questions: [body] } });
}

/** Ends the turn with a structured answer, such as a reviewer's verdict. */
export const answer =
  (value: object): Step =>
  (request) => {
    if (!request.answerKeys) return { content: `<answer>${JSON.stringify(value)}</answer>` };
    return call("StructuredOutput", request.answerKeys.join() === "answer" ? { answer: value } : value)(request);
  };

/** An HTTP error from the provider. */
export const refuse =
  (status: number, retryAfterSeconds?: number, error?: { message: string; type?: string; code?: string }): Step =>
  () => ({
    status,
    retryAfter: retryAfterSeconds,
    error: error ?? { message: `The scripted model answered ${status}.` },
  });

/** Never replies. Call it in the test's body, not in a script. */
export function hang(): Step {
  let release = () => {};
  const testEnded = new Promise<void>((resolve) => (release = resolve));
  onTestFinished(() => release());
  return () => testEnded.then(() => ({ content: "Too late." }));
}
