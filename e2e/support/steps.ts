// The model's replies. Each picks the tool that the asking agent has for the job, so one script serves both.
import { onTestFinished } from "vitest";
import type { ModelRequest, Step } from "./model.js";

const isClaude = ({ tools }: ModelRequest) => tools.some((name) => /^[A-Z]/.test(name));

/** Ends the turn. */
export const say =
  (content: string): Step =>
  () => ({ content });

export const call =
  (name: string, input: object): Step =>
  () => ({ toolCalls: [{ name, arguments: JSON.stringify(input) }] });

const either =
  (claude: Step, opencode: Step): Step =>
  (request) =>
    (isClaude(request) ? claude : opencode)(request);

/** A relative path starts at the agent's folder. */
export const read = (path: string) => either(call("Read", { file_path: path }), call("read", { path }));

export const write = (path: string, content: string) =>
  either(call("Write", { file_path: path, content }), call("write", { path, content }));

export const shell = (command: string) => either(call("Bash", { command }), call("shell", { command }));

export function ask(question: string, labels: string[]): Step {
  const body = { question, header: "Question", options: labels.map((label) => ({ label, description: label })) };
  return either(
    call("AskUserQuestion", { questions: [{ ...body, multiSelect: false }] }),
    call("question", { questions: [body] }),
  );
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
  (status: number, retryAfterSeconds?: number): Step =>
  () => ({ status, retryAfter: retryAfterSeconds, error: { message: `The scripted model answered ${status}.` } });

/** Never replies. Call it in the test's body, not in a script. */
export function hang(): Step {
  let release = () => {};
  const testEnded = new Promise<void>((resolve) => (release = resolve));
  onTestFinished(() => release());
  return () => testEnded.then(() => ({ content: "Too late." }));
}
