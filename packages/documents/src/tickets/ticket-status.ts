import { type Diagnostic, suggest } from "@bmad/core";
import type { Hold, Place, StoryStatus, Ticket } from "../model.js";
import { parseMarkdown } from "../text/markdown.js";
import { flagField, textField } from "./fields.js";
import { placeOf } from "./folder.js";
import { readFrontmatter } from "./frontmatter.js";
import type { Container, TreeTicket } from "./tree.js";

const meanings = new Map<string, StoryStatus>([
  ["", "backlog"],
  ["backlog", "backlog"],
  ["draft", "backlog"],
  ["ready-for-dev", "ready"],
  ["in-progress", "in-progress"],
  ["blocked", "in-progress"],
  ["in-review", "review"],
  ["review", "review"],
  ["built", "review"],
  ["done", "done"],
  ["dropped", "dropped"],
]);

const ticketValues: Record<StoryStatus, string> = {
  backlog: "draft",
  ready: "ready-for-dev",
  "in-progress": "in-progress",
  review: "built",
  done: "done",
  dropped: "dropped",
};

export interface TicketStatus {
  status: StoryStatus;
  hold?: Hold;
  diagnostics: Diagnostic[];
}

/** The tracker has the last word, then the plan. Older trees kept the status in the ticket's own file. */
export function readTicketStatus({ id, own, plan }: TreeTicket): TicketStatus {
  const local = plan ?? own;
  const [source, key] = own && textField(own, "tracker_status") ? [own, "tracker_status"] : [local, "status"];
  if (!source) return { status: "backlog", diagnostics: [] };
  const written = textField(source, key).slice(0, 60);
  const status = meanings.get(wordOf(written));
  if (!status) {
    const [likely] = suggest(written, meanings.keys());
    const hint = likely ? `Did you mean "${likely}"?` : `Use one of ${Object.values(ticketValues).join(", ")}.`;
    const message = `The status of story ${id}, "${written}", is not one of the BMAD Method's, so the story is on hold.`;
    const place = placeOf(source, key);
    return {
      status: "in-progress",
      hold: { kind: "status", reason: `Its status is "${written}", which we do not know.`, ...place },
      diagnostics: [{ code: "unknown-status", severity: "warning", message, ...place, hint }],
    };
  }
  const blocking =
    wordOf(textField(local, "status")) === "blocked" ? "status" : textField(local, "blocked_at") && "blocked_at";
  if (!local || !blocking) return { status, diagnostics: [] };
  const why = textField(local, "blocked_reason");
  const reason = why ? `It is blocked: ${sentence(why)}` : "It is blocked.";
  return { status, hold: { kind: "status", reason, ...placeOf(local, blocking) }, diagnostics: [] };
}

/** What the entry, or the ticket's own file, asks of a person. */
export function requestedHold(ticket: TreeTicket, status: StoryStatus, hasCriteria: boolean): Hold | undefined {
  const { entry, own, container } = ticket;
  const source = own ?? entry;
  if (!source) return undefined;
  const hold = (kind: Hold["kind"], reason: string, place: Place): Hold => ({ kind, reason, ...place });
  const closed = containerStatus(container);
  if (closed === "done" || closed === "dropped") {
    const place = { file: container.description?.path ?? "", line: container.header?.lineOf("status") ?? 1 };
    return hold("status", `Its ${container.id ? "epic" : "initiative"} is ${closed}.`, place);
  }
  if (flagField(source, "hitl")) return hold("hitl", "It needs a person.", placeOf(source, "hitl"));
  const question = openQuestion(ticket);
  if (question) return hold("question", `It has an open question: ${sentence(question.text)}`, question.place);
  if (entry && status === "review" && flagField(entry, "done_checkpoint")) {
    return hold(
      "checkpoint",
      "It is built, and a person must see it before it is done.",
      placeOf(entry, "done_checkpoint"),
    );
  }
  if (status === "review" || status === "in-progress") return undefined;
  if (entry && flagField(entry, "plan_checkpoint")) {
    return hold("checkpoint", "A person must read it before work starts.", placeOf(entry, "plan_checkpoint"));
  }
  const needsRefining = !entry || flagField(entry, "refine") || textField(source, "type").toLowerCase() === "bug";
  if (hasCriteria && !(needsRefining && !flagField(own, "refined"))) return undefined;
  const key = own ? "refined" : flagField(entry, "refine") ? "refine" : "type";
  return hold(
    "unrefined",
    "It needs full criteria first, in a file of its own with `refined: true`.",
    placeOf(source, key),
  );
}

/** Once a ticket has a file, its questions are settled there, by deleting the file's `Unknown:` lines. */
function openQuestion({ entry, own }: TreeTicket): { text: string; place: Place } | undefined {
  if (!own) {
    const text = textField(entry, "unknown");
    return entry && text ? { text, place: placeOf(entry, "unknown") } : undefined;
  }
  const line = parseMarkdown(own).lines.find(({ text }) => /^unknown: *\S/i.test(text));
  return line && { text: line.text.replace(/^unknown: */i, ""), place: { file: own.path, line: line.line } };
}

export function containerStatus({ header }: Container): string {
  return wordOf(textField(header, "status"));
}

/** The plan file with its status changed and no other byte or, without a `text`, the file as BMAD would create it. */
export function setTicketStatus(
  text: string | undefined,
  { newPlan = "" }: Ticket,
  status: StoryStatus,
): string | undefined {
  const plan = text ?? newPlan;
  const header = readFrontmatter(plan);
  if (!header) return undefined;
  const parts = plan.split(/(\r\n?|\n)/);
  const value = ticketValues[status];
  const position = ((header.get("status") === undefined ? header.end : header.lineOf("status")) - 1) * 2;
  const line = parts[position] ?? "";
  const [, key, space, quote = "", , rest] = /^([^:]*:)([ \t]*)(["']?)(.*?)\3((?:[ \t]+#.*)?[ \t]*)$/.exec(line) ?? [];
  parts[position] =
    key === undefined
      ? `status: ${value}${parts[position - 1]}${line}`
      : `${key}${space || " "}${quote}${value}${quote}${rest}`;
  return parts.join("");
}

function wordOf(written: string): string {
  return written.toLowerCase().replace(/[ _]/g, "-");
}

function sentence(text: string): string {
  const short = text.length > 300 ? `${Array.from(text.slice(0, 600)).slice(0, 300).join("")}…` : text;
  return /[.?!…。]$/.test(short) ? short : `${short}.`;
}
