import type { Ticket } from "../model.js";
import { textField } from "./fields.js";
import { nameOf } from "./folder.js";
import type { TreeTicket } from "./tree.js";

type PlanFile = Pick<Ticket, "planPath" | "newPlan">;

/** Each ticket's plan file or, by BMAD's rules, the name and frontmatter that it would get. No name is taken twice. */
export function planFiles(tickets: TreeTicket[]): PlanFile[] {
  const containers = new Set(tickets.map(({ container }) => container));
  const taken = new Set([...containers].flatMap(({ files }) => files.map(({ path }) => path.toLowerCase())));
  const stems = new Set<string>();
  return tickets.map((ticket) => {
    const { container, number, entry, own, plan } = ticket;
    const title = titleOf(ticket);
    const folder = container.path === "." ? "" : `${container.path}/`;
    let stem = folder + (own?.stem ?? `${slugOf(textField(entry, "type") || "story")}-${slugOf(title)}`);
    if (!own && (stems.has(stem) || taken.has(`${stem}.md`.toLowerCase()))) stem += `-${number}`;
    stems.add(stem);
    if (plan) return { planPath: plan.path };
    while (taken.has(`${stem}-plan.md`.toLowerCase())) stem += `-${number ?? 1}`;
    taken.add(`${stem}-plan.md`.toLowerCase());
    const assignee = textField(own, "assignee");
    const lines = [
      `title: ${quoted(title)}`,
      `ticket: ${number ?? quoted(own?.stem ?? nameOf(stem))}`,
      "status: draft",
      ...(assignee ? [`assignee: ${quoted(assignee)}`] : []),
    ];
    return { planPath: `${stem}-plan.md`, newPlan: `---\n${lines.join("\n")}\n---\n` };
  });
}

export function titleOf({ entry, own }: TreeTicket): string {
  return (textField(own, "title") || textField(entry, "title") || (own?.stem ?? "")).replace(/[\r\n]+/g, " ");
}

function slugOf(title: string): string {
  const words =
    title
      .normalize("NFKD")
      .replace(/[\u0080-\uFFFF]/g, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join("-").slice(0, 60).replace(/-$/, "") || "untitled";
}

/** BMAD's reader takes a `#` after three spaces for a comment, and these three characters for line ends. */
function quoted(text: string): string {
  return JSON.stringify(text).replace(
    /(?<= {3})#|[\u0085\u2028\u2029]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
