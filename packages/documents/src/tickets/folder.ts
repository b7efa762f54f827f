import type { Diagnostic } from "@bmad/core";
import type { Place, SourceText } from "../model.js";
import { mergeConflict } from "../text/markdown.js";
import { compareNaturally } from "../text/plain.js";
import { idField, textField } from "./fields.js";
import { type Frontmatter, readFrontmatter } from "./frontmatter.js";
import { invalidTicket, readTables, type Table } from "./tables.js";

export interface TicketFile extends SourceText, Frontmatter {
  /** Without folder or extension. */
  stem: string;
}

/** All that is written of one ticket. It has an entry, or a file of its own, or both. */
export interface TicketParts {
  /** Its id within its folder, such as `3` or `6a`. */
  number?: string;
  entry?: Table;
  own?: TicketFile;
  plan?: TicketFile;
}

/** An initiative's folder or an epic's. */
export interface Folder {
  path: string;
  name: string;
  files: SourceText[];
  /** The file of its own name. */
  description?: SourceText;
  header?: Frontmatter;
  epics: Table[];
  /** In build order. */
  tickets: TicketParts[];
  diagnostics: Diagnostic[];
}

const ticketType = /^(?:story|spike|bug)$/i;

/** `files` are those directly in it. Files join their entries by id, and never by name. */
export function readFolder(path: string, files: SourceText[]): Folder {
  const name = nameOf(path);
  const listing = files.find((file) => nameOf(file.path) === "tickets.toml");
  const { epics, entries, diagnostics } = readTables(listing ?? { path, text: "" });
  const description = files.find((file) => nameOf(file.path) === `${name}.md`);
  const headed = files
    .filter((file) => file !== listing && file !== description)
    .flatMap((file) => readFile(file, diagnostics) ?? []);
  const isTicket = (file: TicketFile): boolean => ticketType.test(textField(file, "type"));
  const tickets = withOwnFiles(entries, headed.filter(isTicket), diagnostics);
  joinPlans(
    tickets,
    headed.filter((file) => !isTicket(file)),
    diagnostics,
  );
  return {
    path,
    name,
    files,
    description,
    header: description && readFrontmatter(description.text),
    epics,
    tickets,
    diagnostics,
  };
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function placeOf(source: Table | TicketFile, key: string): Place {
  return { file: "path" in source ? source.path : source.file, line: source.lineOf(key) };
}

function readFile(source: SourceText, diagnostics: Diagnostic[]): TicketFile | undefined {
  const stem = nameOf(source.path).replace(/\.md$/i, "");
  const header = readFrontmatter(source.text);
  const top = { file: source.path, line: 1 };
  const conflict = source.text.split(/\r\n?|\n/, header?.end ?? 1).findIndex((line) => line.startsWith("<<<<<<< "));
  if (conflict >= 0) diagnostics.push(mergeConflict(source.path, conflict + 1));
  if (/^(?:story|spike|bug)-/.test(stem) && !header && /^\s*---/.test(source.text)) {
    diagnostics.push(invalidTicket(top, "The frontmatter is never closed.", "End it with a line of `---`."));
  } else if (
    /^(?:story|spike|bug)-.*-plan$/.test(stem) &&
    !textField(header, "ticket") &&
    !ticketType.test(textField(header, "type"))
  ) {
    diagnostics.push(strayPlan(top, "This plan names no ticket"));
  }
  return header && { ...source, ...header, stem };
}

function withOwnFiles(entries: Table[], files: TicketFile[], diagnostics: Diagnostic[]): TicketParts[] {
  const numbered = new Map<string, TicketParts>(entries.map((entry) => [entry.id, { number: entry.id, entry }]));
  const loose: TicketParts[] = [];
  const byNumber = files
    .map((own) => ({ own, number: idField(own, "id") }))
    .sort((a, b) => compareNaturally(a.number ?? "", b.number ?? ""));
  for (const { own, number } of byNumber) {
    const ticket = number === undefined ? undefined : numbered.get(number);
    if (number === undefined) loose.push({ own });
    else if (!ticket?.own) numbered.set(number, { ...ticket, number, own });
    else {
      diagnostics.push(
        invalidTicket(
          placeOf(own, "id"),
          `${ticket.own.path} has id ${number} too.`,
          "Delete one, or give it an unused id.",
        ),
      );
    }
  }
  return [...numbered.values(), ...loose];
}

function joinPlans(tickets: TicketParts[], files: TicketFile[], diagnostics: Diagnostic[]): void {
  const byName = new Map<unknown, TicketParts>();
  for (const ticket of tickets) byName.set(ticket.number, ticket).set(ticket.own?.stem, ticket);
  for (const plan of files.filter((file) => textField(file, "ticket"))) {
    const name = idField(plan, "ticket") ?? textField(plan, "ticket");
    const [ticket, place] = [byName.get(name), placeOf(plan, "ticket")];
    if (!ticket) diagnostics.push(strayPlan(place, `This folder has no ticket ${name}`));
    else if (!ticket.plan) ticket.plan = plan;
    else {
      diagnostics.push(
        invalidTicket(place, `${ticket.plan.path} is a plan for ticket ${name} too.`, "Keep one of the two."),
      );
    }
  }
}

function strayPlan({ file, line }: Place, why: string): Diagnostic {
  const hint = "Put the id of an entry of this folder in its frontmatter, as in `ticket: 3`.";
  return { code: "stray-plan", severity: "warning", message: `${why}, so its status was not read.`, file, line, hint };
}
