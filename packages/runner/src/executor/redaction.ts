import { findSecrets, redact, type Secret } from "@bmad/secrets";
import type { Log, LogEvent } from "./logs.js";

/** How long the start of a line, or of a private key, waits for its end. */
const PATIENCE_MS = 300;
const MAX_WAITING = 64 * 1024;
const OPEN_KEY = /-----BEGIN [A-Z\d ]*PRIVATE KEY(?![^]*-----END )/;

/** Plain data with no secret in any text of it. */
export function redacted<T>(data: T, known: readonly Secret[]): T {
  const texts: string[] = [];
  mapTexts(data, (text) => String(texts.push(text)));
  // One search of it all costs far less than one of each text.
  const secrets = findSecrets(texts.join("\n"), known);
  return secrets.length === 0 ? data : mapTexts(data, (text) => redact(text, secrets));
}

function mapTexts<T>(data: T, change: (text: string) => string): T {
  if (typeof data === "string") return change(data) as T;
  if (Array.isArray(data)) return data.map((item: unknown) => mapTexts(item, change)) as T;
  if (typeof data !== "object" || data === null) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, mapTexts(value, change)])) as T;
}

/**
 * Calls `work` with a log that redacts secrets. Text is buffered to a line's end, since a chunk may end inside a
 * secret.
 */
export async function withRedaction<T>(log: Log, known: readonly Secret[], work: (log: Log) => Promise<T>): Promise<T> {
  let waiting: Extract<LogEvent, { text: string }> | undefined;
  let timer: NodeJS.Timeout | undefined;

  function flush(length = Infinity): void {
    clearTimeout(timer);
    if (!waiting) return;
    const { text } = waiting;
    log(redacted({ ...waiting, text: text.slice(0, length) }, known));
    waiting = length < text.length ? { ...waiting, text: text.slice(length) } : undefined;
  }

  function add(event: LogEvent): void {
    if (event.type !== waiting?.type) flush();
    if (event.type !== "text" && event.type !== "output") return log(redacted(event, known));
    const text = (waiting?.text ?? "") + event.text;
    waiting = { ...event, text };
    if (text.length > MAX_WAITING) flush(text.lastIndexOf("\n") + 1 || text.lastIndexOf(" ") + 1 || Infinity);
    else if (text.endsWith("\n") && !OPEN_KEY.test(text)) flush();
    clearTimeout(timer);
    if (waiting) timer = setTimeout(() => flush(), PATIENCE_MS);
  }

  try {
    return await work(add);
  } finally {
    flush();
  }
}
