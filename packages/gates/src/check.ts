import type { Diagnostic } from "@bmad/core";
import {
  type DocumentKind,
  isUnfinished,
  type PlanDocument,
  parseSections,
  type SourceText,
  type Story,
} from "@bmad/documents";
import { checkDependencies, storiesById } from "./checks/dependencies.js";
import { checkAddedRequirements, checkCitations, checkCoverage, checkRequirements } from "./checks/requirements.js";
import { checkSections } from "./checks/sections.js";
import { checkEpics, checkStoryText, describesStories } from "./checks/stories.js";
import { checkPlaceholders } from "./checks/wording.js";
import { hasBody } from "./content.js";
import { applySeverity, documentTitles, finding, topOf } from "./finding.js";
import type { GateInput, GateOptions } from "./input.js";

/** One document's gate. It passes if none of the findings is an error. */
export function checkDocument(kind: DocumentKind, input: GateInput, options?: GateOptions): Diagnostic[] {
  const document = input.plan.documents[kind];
  const missing = finding("missing-document", `There is no ${documentTitles[kind]}.`);
  return applySeverity(document ? documentFindings(document, input) : [missing], options);
}

function documentFindings(document: PlanDocument, input: GateInput): Diagnostic[] {
  const { kind, sections, citations } = document;
  const unread = readingErrors(document, input);
  if (unread.length > 0) return unread;
  const { plan } = input;
  // Epics that are bold lines inside a PRD have stories, and no section of their own.
  if (!hasBody(sections) && !(kind === "epics" && describesStories(plan))) {
    return [finding("empty-document", whyEmpty(`The ${documentTitles[kind]}`), topOf(document))];
  }
  return [
    ...(kind === "prd" ? checkRequirements(plan, document) : []),
    ...(kind === "epics" ? epicsFindings(document, input) : []),
    // Research and briefs come before the PRD, and a spec numbers its own requirements.
    ...(["prd", "ux", "architecture", "epics"].includes(kind) ? checkCitations(plan, citations) : []),
    ...checkSections(document),
    ...checkPlaceholders(sections),
  ];
}

function epicsFindings(document: PlanDocument, input: GateInput): Diagnostic[] {
  const { plan } = input;
  const stories = plan.stories.filter(({ inEpics }) => inEpics);
  return [
    ...checkEpics(plan, document),
    ...checkCoverage(plan),
    ...checkAddedRequirements(plan),
    ...checkStories(input, stories),
  ];
}

/** The reader's own account of what spoils the document, such as a merge conflict, where it gave one. */
function readingErrors({ kind, files, path, readable }: PlanDocument, input: GateInput): Diagnostic[] {
  const own = new Set([path, ...files]);
  const reading = input.diagnostics ?? input.plan.diagnostics;
  const errors = reading.filter(({ severity, file = "" }) => severity === "error" && own.has(file));
  if (readable || errors.length > 0) return errors;
  return [finding("unreadable-document", `The ${documentTitles[kind]} cannot be read.`, { file: path, line: 1 })];
}

function whyEmpty(subject: string): string {
  return `${subject} is empty, or holds only headings and placeholders.`;
}

export function checkStories(input: GateInput, stories: readonly Story[]): Diagnostic[] {
  return [...stories.flatMap((story) => checkStoryText(story, input.plan)), ...checkDependencies(input, stories)];
}

export function checkStoryFile(story: Story): Diagnostic[] {
  return story.storyFile && isUnfinished(story) ? sourceFindings(story.storyFile, `The file of story ${story.id}`) : [];
}

/** Whether a story can be built. Here, unlike in a whole plan, it is an error to have no acceptance criteria. */
export function checkStory(id: string, input: GateInput, options?: GateOptions): Diagnostic[] {
  const story = storiesById(input.plan).get(id);
  const found = story
    ? [...checkStories(input, [story]), ...checkStoryFile(story)]
    : [finding("missing-story", `The plan has no story ${id}.`)];
  return applySeverity(found, { severity: { "missing-criteria": "error", ...options?.severity } });
}

/** The gate for a review, a test report or any other document of no fixed shape. */
export function checkReport(source: SourceText, options?: GateOptions): Diagnostic[] {
  return applySeverity(sourceFindings(source, "The document"), options);
}

function sourceFindings(source: SourceText, subject: string): Diagnostic[] {
  const sections = parseSections(source);
  if (hasBody(sections)) return checkPlaceholders(sections);
  return [finding("empty-document", whyEmpty(subject), { file: source.path, line: 1 })];
}
