import type { Plan, Section, Story } from "@bmad/documents";
import { nextEpic } from "./numbering.js";
import { bullets, fenced, type Part } from "./parts.js";

/** A ticket's references, the sections of the plan that they point to, and what its epic says. */
export function ticketParts({ documents }: Plan, { ticket }: Story): Part[] {
  if (!ticket) return [];
  const sections = Object.values(documents).flatMap((document) => document.sections);
  const cited = new Set(ticket.references.flatMap((reference) => sections.filter((each) => isTarget(reference, each))));
  const parent = sections.filter(({ file }) => file === ticket.parentPath);
  const folder = ticket.planPath.replace(/\/?[^/]*$/, "");
  const lead = `A path is from the project's root or, failing that, from ${folder} or the folder above it.\n\n`;
  return [
    { title: "Read these first", text: ticket.references.length > 0 ? lead + bullets(ticket.references) : "" },
    ...[...cited].map((section) => partOf("Referenced", section)),
    ...parent.map((section) => partOf("From its epic", section)),
  ];
}

function partOf(origin: string, { title, text, file, line }: Section): Part {
  return { title: `${origin}: ${title}`, text, source: `${file}:${line} (${title})` };
}

/** `architecture.md#ad-8` points to the heading "AD-8: Caching". */
function isTarget(reference: string, { file, title }: Section): boolean {
  const [, name, anchor = ""] = /([^/\s]+\.md)#(\S+)/.exec(reference) ?? [];
  const wordsOf = (text: string): string =>
    `${text
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")}-`;
  return name !== undefined && `/${file}`.endsWith(`/${name}`) && wordsOf(title).startsWith(wordsOf(anchor));
}

/** How to add an epic to a BMAD 7 initiative. It takes the place of the guide to an epics document. */
export function ticketGuide(plan: Plan): string {
  const [folder, id] = [plan.initiative, nextEpic(plan)];
  const listing = `[[epic]]\nid = ${id}\nslug = "epic-late-fees"\ntitle = "Late fees"\ncovers = []`;
  const description = `---
type: epic
title: "Late fees"
parent: ${folder?.replace(/.*\//, "")}
covers: []
after: []
---

# Late fees

## Description

A member who returns a tool late pays a fee.

## Requirements

- R1: A loan costs 50 cents for each day that it is late.`;
  const entry = `[[entry]]
id = 1
type = "story"
title = "Work out the fee"
description = "Adds the fee to a loan when it is returned."
verify = "A loan returned 3 days late has a fee of 1.50, and one returned on time has none."
covers = ["R1"]
after = []
hitl = false
risk = "low"`;
  return [
    "This plan is a BMAD 7 ticket tree, and all three files below belong to the document. The values are examples.",
    `Add a table for each new epic at the end of ${folder}/tickets.toml. Its slug is the name of its folder.`,
    fenced(listing, "toml"),
    `Describe the epic in ${folder}/<slug>/<slug>.md. List under Requirements only what the PRD or the spec lacks.`,
    fenced(description, "markdown"),
    `List its stories, in build order, in ${folder}/<slug>/tickets.toml.`,
    fenced(entry, "toml"),
    bullets([
      "`verify` is the story's acceptance criterion: one line, with real values, that a test can check.",
      "`covers` names requirements of the PRD, the spec or the epic. Each of the epic's needs a story.",
      '`after` lists only the stories whose code this one needs: a sibling as `2`, and one of another epic as `"1.3"`. The rest are built at the same time.',
      "`hitl = true` is for a story that only a person can finish. It is not built, nor is what comes after it.",
      "In a project with no code, the first story sets up the project and its tests, and all others come after it.",
      "Write no status, plan file, epics.md or sprint file.",
    ]),
  ].join("\n\n");
}
