import type { AnswerRequest } from "./types.js";

/** For an agent that has no channel for structured answers but its own words. */
export function withAnswerInstructions(prompt: string, answer: AnswerRequest | undefined): string {
  if (!answer) return prompt;
  const when = answer.required ? "End" : "Only if you have such an answer to give, end";
  const schema = JSON.stringify(answer.schema);
  return `${prompt}\n\n${when} your last message with <answer>JSON</answer>, where the JSON fits this schema:\n${schema}`;
}

/**
 * The answer in an agent's last message. Where one is required, a closing code block or a message that is all JSON
 * counts too. Otherwise they do not, as a closing note may well quote some JSON.
 */
export function answerIn(message: string, answer: AnswerRequest | undefined): unknown {
  if (!answer) return undefined;
  const tagged = between(message, "<answer>", "</answer>");
  const candidates = answer.required ? [...tagged, ...between(message, "```json", "```"), message] : tagged;
  for (const candidate of candidates) {
    const value = parseJson(candidate.trim().replace(/^```(?:json)?|```$/g, ""));
    if (value !== undefined) return value;
  }
  return undefined;
}

/** What lies before the last `close`, from each `open`, nearest first: the JSON may itself quote either mark. */
function between(text: string, open: string, close: string): string[] {
  const parts = text
    .slice(0, Math.max(0, text.lastIndexOf(close)))
    .split(open)
    .slice(1)
    .slice(-20);
  return parts.map((_, index) => parts.slice(index).join(open)).reverse();
}

/** `undefined` for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
