import type { ConversationEvent, LogEntry } from "@bmad/sdk";

export type Item =
  | { type: "user" | "text" | "brief" | "output"; text: string }
  | { type: "tool"; name: string; input: unknown; state: "working" | "done" | "failed" | "cancelled"; output?: string }
  | { type: "note"; state: string; text: string };

type Tool = Extract<Item, { type: "tool" }>;

const ENDINGS = {
  failed: "The agent failed.",
  timeout: "The agent ran out of time.",
  cancelled: "Stopped.",
  auth: "The agent is not signed in.",
  "rate-limit": "The agent reached its rate limit.",
  budget: "The budget is spent.",
};

/** Joins the pieces of text, and each tool call with its result. Unless `isLive`, no result is still to come. */
export function toItems(events: readonly (ConversationEvent | LogEntry)[], isLive: boolean): Item[] {
  const items: Item[] = [];
  const openTools = new Map<string, Tool>();
  const requests = new Map<string, string>();
  const note = (state: string, text: string): void => void items.push({ type: "note", state, text });
  function abandonTools(): void {
    for (const tool of openTools.values()) tool.state = "cancelled";
    openTools.clear();
  }

  for (const event of events) {
    const last = items.at(-1);
    switch (event.type) {
      case "text":
      case "output": {
        const type = "plain" in event && event.plain ? "output" : event.type;
        if (last?.type === type) last.text += event.text;
        else items.push({ type, text: event.text });
        break;
      }
      case "user":
      case "brief":
        items.push({ type: event.type, text: event.text });
        break;
      case "tool": {
        const tool: Tool = { type: "tool", name: event.name, input: event.input, state: "working" };
        openTools.set(event.id, tool);
        items.push(tool);
        break;
      }
      case "tool-result":
        Object.assign(openTools.get(event.id) ?? {}, { state: event.failed ? "failed" : "done", output: event.output });
        openTools.delete(event.id);
        break;
      case "permission":
        requests.set(event.id, event.tool);
        break;
      case "permission-answered": {
        const lasting = event.granted.length > 0 ? ", for the rest of this conversation" : "";
        const verb = event.allowed ? "allowed" : "denied";
        note(event.allowed ? "done" : "blocked", `You ${verb} ${requests.get(event.id)}${lasting}.`);
        break;
      }
      case "question-answered":
        items.push({ type: "user", text: event.answers.map((answer) => answer.join(", ")).join("\n") });
        break;
      case "question":
        items.push({ type: "text", text: event.questions.map(({ text }) => text).join("\n\n") });
        break;
      case "retry":
        note("warning", `Retry ${event.attempt}, after ${Math.ceil(event.delayMs / 1000)}s: ${event.message}`);
        break;
      case "turn-ended":
        abandonTools();
        if (event.outcome === "cancelled") note("cancelled", ENDINGS.cancelled);
        else if (event.outcome !== "finished") {
          const ending = event.crashed ? "The agent crashed." : ENDINGS[event.outcome];
          note("failed", `${ending} ${event.message}\nSend a message to go on.`);
        }
        break;
      default:
    }
  }
  if (!isLive) abandonTools();
  return items;
}
