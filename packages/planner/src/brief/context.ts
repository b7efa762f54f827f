import { type DocumentKind, type Requirement, requirementsOf, type Section, type Story } from "@bmad/documents";
import { documentName } from "../approvals.js";
import type { BriefInput } from "./input.js";
import { bullets, type Part } from "./parts.js";
import { RANK, rankSections, type Topic } from "./relevance.js";
import { ticketParts } from "./tickets.js";

const MAX_LESSONS = 3;
/** Our own marks and hashes, and the history that a scan lists, which `git log` tells better. */
const BOOKKEEPING = /^(?:<!-- bmad-swarm\b.*-->|- (?:Progress: run .*|(?:Recent history|Latest commits): .*))\r?$\n?/gm;

function pathOf({ planRoot }: BriefInput, path: string): string {
  return planRoot ? `${planRoot}/${path}` : path;
}

function sectionPart(input: BriefInput, kind: DocumentKind, section: Section, trail = [section.title]): Part {
  const { title, text, file, line } = section;
  return {
    title: [`From the ${documentName(kind)}`, trail.join(" > ")].filter(Boolean).join(": "),
    text: withoutPadding(kind === "context" ? text.replace(BOOKKEEPING, "") : text),
    source: `${pathOf(input, file)}:${line} (${title})`,
  };
}

/** Formatters pad a table's cells to one width, which often doubles it. Code is left as it is. */
function withoutPadding(text: string): string {
  const unpadded = (row: string): string =>
    /^[-|: ]+$/.test(row)
      ? row.replace(/-{4,}/g, "---")
      : row.replace(/ +/g, (spaces, at: number) => (row[at + spaces.length] === "|" ? " " : spaces));
  return /^ *(```|~~~)/m.test(text) ? text : text.replace(/^\|.*\|$/gm, unpadded);
}

export function wholeDocuments(input: BriefInput, ...kinds: DocumentKind[]): Part[] {
  return kinds.flatMap((kind) =>
    (input.plan.documents[kind]?.sections ?? []).map((section) => sectionPart(input, kind, section)),
  );
}

export function requirementsPart(input: BriefInput, title: string, requirements: readonly Requirement[]): Part {
  const text = bullets(requirements.map(({ id, text }) => `${id}: ${text}`));
  const [first] = requirements;
  return { title, text, ...(first && { source: `${pathOf(input, first.file)}:${first.line} (${title})` }) };
}

/** The story, and as much of the design as fits. */
export function storyContext(input: BriefInput, story: Story): Part[] {
  const { plan } = input;
  const { ids, via } = requirementsOf(plan, story);
  // A story that names its own requirements is not also given the rest of its epic's.
  const own = new Set(story.requirements.length > 0 ? story.requirements : ids);
  const requirements = plan.requirements.filter(({ id }) => own.has(id));
  const text = [story.title, story.text, ...requirements.map((each) => each.text)].join("\n");
  const file = story.storyFile;
  return [
    { title: "The story", text: story.text || bullets(story.criteria) },
    requirementsPart(input, via === "story" ? "Its requirements" : "The requirements of its epic", requirements),
    ...(file
      ? [{ title: `Its story file, ${pathOf(input, file.path)}`, text: file.text, source: pathOf(input, file.path) }]
      : []),
    ...ticketParts(plan, story),
    lessons(input, story),
    ...designParts(input, { text, requirements: [...own] }),
  ];
}

/** For work on a request, on findings or on several stories. What the findings cite comes before the rest. */
export function workContext(input: BriefInput, storyIds: readonly string[], given?: Part[]): Part[] {
  const { plan, task, findings = [], request = "" } = input;
  const said = [request, ...[...findings, ...(task.defects ?? [])].map(({ message }) => message)].join("\n");
  const mentioned = new Set(
    said
      .toUpperCase()
      .replace(/(?<=FR)[- ]?0*(?=\d)/g, "")
      .match(/\bN?FR\d+|\b\d+\.\d+/g),
  );
  const ids = new Set([...(said === request ? [] : mentioned), ...storyIds]);
  const stories = plan.stories.filter(({ id }) => ids.has(id));
  const wanted = new Set([...mentioned, ...stories.flatMap((story) => requirementsOf(plan, story).ids)]);
  const requirements = plan.requirements.filter(({ id }) => wanted.has(id));
  const text = [said, ...stories.map(({ title }) => title)].join("\n");
  const design = designParts(input, {
    text,
    requirements: (given ? plan.requirements : requirements).map(({ id }) => id),
  });
  return [
    ...(given ?? [requirementsPart(input, "The requirements", requirements)]),
    ...design.filter(({ rank }) => rank === RANK.decision),
    ...storyList(input, [...ids]),
    ...design.filter(({ rank }) => rank !== RANK.decision),
  ];
}

/** The architecture, the UX design, the project context and the other non-functional requirements, by importance. */
function designParts(input: BriefInput, topic: Topic): (Part & { rank: number })[] {
  const { documents, requirements } = input.plan;
  const sections = (["architecture", "ux"] as const).flatMap((kind) =>
    (documents[kind] ? rankSections(documents[kind], topic) : []).map(({ section, trail, rank }) => ({
      ...sectionPart(input, kind, section, trail),
      rank,
    })),
  );
  const general = requirements.filter(({ id, kind }) => kind === "non-functional" && !topic.requirements.includes(id));
  const alwaysIncluded = [
    ...wholeDocuments(input, "context"),
    requirementsPart(input, "Requirements for the whole product", general),
  ].map((part) => ({ ...part, rank: RANK.sameWords }));
  return [...sections, ...alwaysIncluded].sort((a, b) => a.rank - b.rank);
}

/** The notes of the stories that this one depends on, and of the last finished story before it. */
function lessons(input: BriefInput, story: Story): Part {
  const { plan, evidence, task } = input;
  const earlier = plan.stories.slice(0, plan.stories.indexOf(story));
  const previous = earlier.findLast(({ id, status }) => status === "done" || evidence[id]);
  const waitedFor = task.blockedBy.map((id) => id.replace(/^story-/, ""));
  const ids = [...new Set([...waitedFor, ...(story.dependencies ?? []), previous?.id ?? ""])];
  const notes = ids
    .flatMap((id) => (evidence[id]?.notes ? `Story ${id}: ${evidence[id].notes}` : []))
    .slice(-MAX_LESSONS);
  if (previous?.storyFile && !evidence[previous.id]) {
    notes.push(`Story ${previous.id}: see the notes in ${pathOf(input, previous.storyFile.path)}`);
  }
  return { title: "What earlier stories learned", text: bullets(notes) };
}

/** Each story with its criteria, in the order of `ids`. */
export function storyList(input: BriefInput, ids: readonly string[]): Part[] {
  const byId = new Map(input.plan.stories.map((story) => [story.id, story]));
  return ids
    .flatMap((id) => byId.get(id) ?? [])
    .map(({ id, title, text, criteria, file, line }) => ({
      title: `Story ${id}: ${title}`,
      // The part's own title says what the story's heading does.
      text: text.replace(/^#+ .*\s*/, "") || bullets(criteria) || title,
      source: `${pathOf(input, file)}:${line} (story ${id})`,
    }));
}

/** A stream's plan is about one feature, and has nothing of what the project has already settled. */
export function trunkPaths({ trunk }: BriefInput): Part {
  return {
    title: "The project's own documents, which hold for this feature too",
    text: bullets(trunk?.documents ?? []),
  };
}

export function planPaths(input: BriefInput): Part {
  const paths = Object.values(input.plan.documents).map(
    ({ kind, path }) => `The ${documentName(kind)}: ${pathOf(input, path)}`,
  );
  return { title: "The whole plan, should you need more", text: bullets(paths) };
}
