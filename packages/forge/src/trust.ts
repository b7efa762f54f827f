import type { Comment, Forge } from "./forge.js";

/** Whether an author's words count: `writer` and `trusted` do. `unknown` is one of whom the forge would not tell. */
export type Trust = "writer" | "trusted" | "cannot-write" | "unknown";

export const COPILOT = "copilot-pull-request-reviewer[bot]";

/** By author. `trusted` are the names in `forge.trusted`. */
export async function loadTrust(
  forge: Forge,
  said: readonly Pick<Comment, "author" | "isBot">[],
  trusted: readonly string[],
): Promise<Map<string, Trust>> {
  const trust = new Map<string, Trust>();
  for (const { author, isBot } of said) {
    if (trust.has(author)) continue;
    const canWrite = isBot ? false : await forge.canWrite(author);
    const otherwise = canWrite === false ? "cannot-write" : "unknown";
    trust.set(author, canWrite ? "writer" : trusted.some((name) => isNameOf(name, author)) ? "trusted" : otherwise);
  }
  return trust;
}

export function counts(trust: Trust | undefined): boolean {
  return trust === "writer" || trust === "trusted";
}

/** An app's `[bot]` may be left off, as it is on the page. But `name[bot]` never means the person called `name`. */
export function isNameOf(name: string, author: string): boolean {
  const [given, login] = [name.toLowerCase().replace(/^@/, ""), author.toLowerCase()];
  return login === given || login === `${given}[bot]` || (login === COPILOT && /^copilot(?:\[bot\])?$/.test(given));
}
