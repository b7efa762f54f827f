import type { Secret } from "./secret.js";
import { findTokens } from "./tokens.js";

export const REDACTED = "[redacted]";

/** Each private key, token and `known` value that `text` holds, once, and the longest first. */
export function findSecrets(text: string, known: readonly Secret[] = []): Secret[] {
  const quoted = known.map(({ value, kind }) => ({ value: JSON.stringify(value).slice(1, -1), kind }));
  const present = [...quoted, ...known].filter(({ value }) => text.includes(value));
  const byValue = new Map([...findTokens(text), ...present].map((secret) => [secret.value, secret]));
  return [...byValue.values()].sort((a, b) => b.value.length - a.value.length);
}

/** Takes out `secrets`, as `findSecrets` gives them. */
export function redact(text: string, secrets: readonly Secret[]): string {
  return secrets.reduce((rest, { value }) => rest.replaceAll(value, REDACTED), text);
}
