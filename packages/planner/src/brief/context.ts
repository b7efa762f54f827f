import { type DocumentKind, type Requirement, requirementsOf, type Section, type Story } from "@bmad/documents";
import { documentName } from "../approvals.js";
import type { BriefInput } from "./input.js";
import { bullets, type Part } from "./parts.js";
import { relevantSections } from "./relevance.js";

const MAX_LESSONS = 3;

function pathOf({ planRoot }: BriefInput, path: string): string {
  return planRoot ? `${planRoot}/${path}` : path;
}

function sectionPart(input: BriefInput, kind: DocumentKind, { title, text, file, line }: Section): Part {
  const from = `From the ${documentName(kind)}`;
  return { title: title ? `${from}: ${title}` : from, text, source: `${pathOf(input, file)}:${line} (${title})` };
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

/** The story, and only those parts of the plan that bear on it. */
export function storyContext(input: BriefInput, story: Story): Part[] {
  const { plan } = input;
  const { ids, via } = requirementsOf(plan, story);
  const byId = new Map(plan.requirements.map((requirement) => [requirement.id, requirement]));
  // A story that names its own requirements is not also given the rest of its epic's.
  const own = story.requirements.length > 0 ? story.requirements : ids;
  const requirements = own.flatMap((id) => byId.get(id) ?? []);
  const topic = {
    text: [story.title, story.text, ...requirements.map(({ text }) => text)].join("\n"),
    requirements: own,
  };
  const sections = (["architecture", "ux"] as const).flatMap((kind) => {
    const document = plan.documents[kind];
    return document ? relevantSections(document, topic).map((section) => sectionPart(input, kind, section)) : [];
  });
  const file = story.storyFile;
  return [
    { title: "The story", text: story.text || bullets(story.criteria) },
    requirementsPart(input, via === "story" ? "Its requirements" : "The requirements of its epic", requirements),
    ...(file
      ? [{ title: `Its story file, ${pathOf(input, file.path)}`, text: file.text, source: pathOf(input, file.path) }]
      : []),
    lessons(input, story),
    ...sections,
    ...wholeDocuments(input, "context"),
  ];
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

/** The stories of this run, each with its criteria. */
export function storyList(input: BriefInput): Part[] {
  const wanted = new Set(input.stories);
  return input.plan.stories
    .filter(({ id }) => wanted.has(id))
    .map(({ id, title, text, criteria, file, line }) => ({
      title: `Story ${id}: ${title}`,
      text: text || bullets(criteria) || title,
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
