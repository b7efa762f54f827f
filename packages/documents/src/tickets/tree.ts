import type { Diagnostic } from "@bmad/core";
import type { Place, SourceText } from "../model.js";
import { groupBy } from "../text/collections.js";
import { textField } from "./fields.js";
import { type Folder, nameOf, placeOf, readFolder, type TicketParts } from "./folder.js";
import { invalidTicket, type Table } from "./tables.js";

/** A BMAD 7 initiative. */
export interface TicketSources {
  folder: string;
  /** Each `tickets.toml` and Markdown file of the folder and of its `epic-*` folders, and the specs inside those. */
  files: SourceText[];
  /** The tracker that owns every status, such as `jira`. */
  tracker?: string;
}

export interface Container extends Folder {
  /** Empty for the initiative itself. */
  id: string;
  /** Its table in the initiative's `tickets.toml`. */
  listing?: Table;
  place: Place;
  specs: SourceText[];
}

export interface TreeTicket extends TicketParts {
  /** The story's id. */
  id: string;
  container: Container;
}

export interface Tree {
  initiative: Container;
  /** In build order, like `tickets`. */
  epics: Container[];
  tickets: TreeTicket[];
  diagnostics: Diagnostic[];
}

/** An `after` may name a whole epic, so the graph can grow with the square of this. */
const mostTickets = 5000;

export function readTree({ folder, files }: TicketSources): Tree {
  const inFolder = groupBy(files, ({ path }) => path.slice(0, Math.max(path.lastIndexOf("/"), 0)) || ".");
  const prefix = folder === "." ? "" : `${folder}/`;
  const open = (path: string, id: string, listing?: Table): Container => {
    const read = readFolder(path, inFolder.get(path) ?? []);
    const specs = id
      ? files.filter((file) => file.path.startsWith(`${path}/spec-`) && nameOf(file.path).startsWith("spec-"))
      : [];
    const file = listing?.file ?? read.description?.path ?? `${path}/tickets.toml`;
    return { ...read, id, listing, specs, place: { file, line: listing?.line ?? 1 } };
  };
  const initiative = open(folder, "");
  const diagnostics: Diagnostic[] = [];
  const epics = new Map<string, Container>();
  for (const listing of initiative.epics) {
    const slug = textField(listing, "slug");
    if (/^[^/\\]+$/.test(slug) && !epics.has(slug)) epics.set(slug, open(prefix + slug, listing.id, listing));
    else {
      const hint = 'Give it the name of its folder, as in `slug = "epic-search"`.';
      diagnostics.push(invalidTicket(placeOf(listing, "slug"), `Epic ${listing.id} has no slug of its own.`, hint));
    }
  }
  for (const path of [...inFolder.keys()].sort()) {
    const slug = path.slice(prefix.length);
    if (!/^epic-[^/]+$/.test(slug) || epics.has(slug)) continue;
    const epic = open(path, slug.slice("epic-".length));
    if (!epic.description && epic.tickets.length === 0) continue;
    epics.set(slug, epic);
    const message = `The initiative's tickets.toml does not list this epic, so its id is ${epic.id} and it comes last.`;
    diagnostics.push({
      code: "unlisted-epic",
      severity: "warning",
      message,
      ...epic.place,
      hint: "Add an [[epic]] table for it.",
    });
  }
  const containers = [...epics.values(), initiative];
  const tickets = containers.flatMap((container) =>
    container.tickets.map((parts) => ({ ...parts, container, id: idOf(parts, container) })),
  );
  const isTooLarge = tickets.length > mostTickets;
  if (isTooLarge) {
    const message = `The initiative has ${tickets.length} tickets, and at most ${mostTickets} are read.`;
    diagnostics.push(invalidTicket(initiative.place, message, "Split it into several initiatives."));
  }
  return {
    initiative,
    epics: [...epics.values()],
    tickets: isTooLarge ? [] : tickets,
    diagnostics: [...containers.flatMap((container) => container.diagnostics), ...diagnostics],
  };
}

/** Entry 3 of epic 1 is 1.3. A file with no id goes by its name. */
function idOf({ number, own }: TicketParts, { id: epic }: Container): string {
  const id = `${number ?? own?.stem}`;
  return epic ? `${epic}.${id}` : id;
}
