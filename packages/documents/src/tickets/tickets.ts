import type { Diagnostic } from "@bmad/core";
import { parseSections } from "../document.js";
import type { Epic, Place, Plan, PlanDocument, Requirement, Story } from "../model.js";
import { countedCriteria, readCriteria } from "../stories/criteria.js";
import { isUnfinished } from "../stories/status.js";
import { wordingWithCode } from "../text/code.js";
import { distinct } from "../text/collections.js";
import { fingerprint } from "../text/fingerprint.js";
import { parseMarkdown } from "../text/markdown.js";
import { type Covers, readCovers } from "./covers.js";
import { flagField, listField, textField } from "./fields.js";
import { nameOf, placeOf } from "./folder.js";
import { planFiles, titleOf } from "./plan-file.js";
import { prerequisiteReader } from "./prerequisites.js";
import { readTicketStatus, requestedHold } from "./ticket-status.js";
import { type Container, readTree, type TicketSources, type Tree, type TreeTicket } from "./tree.js";

export interface TicketsReading extends Pick<Plan, "requirements" | "epics" | "stories" | "diagnostics"> {
  /** The tree in the part of the epics document. Absent until it has a `tickets.toml`. */
  document?: PlanDocument;
}

/** A BMAD 7 ticket tree as epics and stories. */
export function readTickets(
  sources: TicketSources,
  defined: Record<"prd" | "spec", Requirement[]>,
  unreadable: string[],
): TicketsReading {
  const tree = readTree(sources);
  const covers = readCovers(tree, defined.prd, defined.spec);
  const read = tree.tickets.map((ticket) => ({ ticket, ...readTicketStatus(ticket) }));
  const prerequisitesOf = prerequisiteReader(tree, new Map(read.map(({ ticket, status }) => [ticket.id, status])));
  const plans = planFiles(tree.tickets);
  const stories = read.map(({ ticket, status, hold: blocked }, position): Story => {
    const { id, entry, own, container } = ticket;
    const { hold: obstacle, ...dependencies } = prerequisitesOf(ticket);
    const [title, { wording, ...criteria }] = [titleOf(ticket), criteriaOf(ticket)];
    const story: Story = {
      id,
      epic: container.id,
      title: title || untitled(ticket),
      file: entry?.file ?? own?.path ?? "",
      line: entry?.line ?? 1,
      text: textOf(ticket),
      ...criteria,
      requirements: covers.byTicket.get(ticket) ?? [],
      ...dependencies,
      status,
      ...(flagField(entry, "done_checkpoint") && { doneCheckpoint: true }),
      inEpics: true,
      storyFile: own && { path: own.path, text: own.text },
      ticket: {
        planPath: "",
        ...plans[position],
        parentPath: container.description?.path,
        references: listField(entry, "references").map(String),
        tracked: sources.tracker !== undefined || textField(own, "tracker_status") !== "",
      },
      alsoDefinedAt: [],
      fingerprint: fingerprint(title, wording),
    };
    const hold =
      isUnfinished(story) && (blocked ?? requestedHold(ticket, status, story.criteria.length > 0) ?? obstacle);
    return hold ? { ...story, hold } : story;
  });
  return {
    requirements: covers.requirements,
    epics: tree.epics.map((epic) => epicOf(epic, covers)),
    stories,
    document: documentOf(tree, stories, covers, unreadable),
    diagnostics: [
      ...tree.diagnostics,
      ...read.flatMap(({ diagnostics }) => diagnostics),
      ...trackerNote(sources, stories),
    ],
  };
}

/** A ticket with no title goes by the start of what it says. */
function untitled({ id, entry }: TreeTicket): string {
  const [said = ""] = (textField(entry, "description") || textField(entry, "verify")).split(/\.?(?:\r?\n|$)|\. /, 1);
  return said.length > 80 ? `${Array.from(said.slice(0, 200)).slice(0, 79).join("")}…` : said || `Ticket ${id}`;
}

/** Those of its own file, or else its `verify` line, or else its description. `wording` is what is fingerprinted. */
function criteriaOf({ entry, own }: TreeTicket): { criteria: string[]; criteriaAt: Place[]; wording: string } {
  const parts = own ? readCriteria(parseMarkdown(own).lines).parts : [];
  if (own && parts.length > 0) {
    const unlabelled = (text: string): string => text.replace(/^verify ?: ?/i, "");
    const { criteria, criteriaAt } = countedCriteria(parts, own.path);
    const wording = parts.map(wordingWithCode).map(unlabelled).join(" ");
    return { criteria: criteria.map(unlabelled), criteriaAt, wording };
  }
  const key = ["verify", "description"].find((each) => textField(entry, each));
  return entry && key
    ? { criteria: [textField(entry, key)], criteriaAt: [placeOf(entry, key)], wording: textField(entry, key) }
    : { criteria: [], criteriaAt: [], wording: "" };
}

function textOf({ entry, own }: TreeTicket): string {
  const labelled = (label: string, key: string): string[] =>
    listField(entry, key).map((value) => `**${label}:** ${value}`);
  const said = own ? [] : labelled("Verify", "verify");
  return [
    textField(entry, "description"),
    ...said,
    ...labelled("Open question", "unknown"),
    ...labelled("Note", "notes"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function epicOf(epic: Container, { byEpic }: Covers): Epic {
  const title = textField(epic.listing, "title") || textField(epic.header, "title") || epic.name;
  return { id: epic.id, title, ...epic.place, requirements: byEpic.get(epic) ?? [] };
}

function documentOf(
  tree: Tree,
  stories: Story[],
  { citations }: Covers,
  unreadable: string[],
): PlanDocument | undefined {
  const containers = [tree.initiative, ...tree.epics];
  const listings = containers.flatMap(({ files }) => files.filter(({ path }) => nameOf(path) === "tickets.toml"));
  const descriptions = containers.flatMap(({ description }) => description ?? []);
  const path = listings[0]?.path ?? stories[0]?.file;
  if (path === undefined) return undefined;
  const files = distinct([path, ...[...listings, ...descriptions].map((source) => source.path)]);
  return {
    kind: "epics",
    path,
    files,
    sections: descriptions.flatMap(parseSections),
    citations,
    // Statuses are no part of it, so an approval outlives the work.
    get fingerprint(): string {
      const said = tree.tickets.map(({ entry, own }) =>
        ["after", "covers", "hitl"].map((key) => textField(own ?? entry, key)).join("|"),
      );
      const told = stories.map(({ id, fingerprint, text }) => `${id} ${fingerprint} ${text}`);
      return fingerprint(
        ...told,
        ...said,
        ...descriptions.map((source) => wordingWithCode(parseMarkdown(source).lines)),
      );
    },
    size: [...listings, ...descriptions].reduce((size, { text }) => size + text.length, 0),
    readable: !files.some((file) => unreadable.includes(file)),
  };
}

function trackerNote({ tracker }: TicketSources, stories: Story[]): Diagnostic[] {
  const first = stories.find(({ ticket }) => ticket?.tracked);
  if (!first) return [];
  const message = `${tracker ? `The tracker (${tracker})` : "A tracker"} owns the status of these tickets, so a run builds them and leaves their status alone.`;
  const hint = "Move finished tickets in the tracker, then have BMAD mirror their status.";
  return [{ code: "tracker-owns-status", severity: "info", message, file: first.file, hint }];
}
