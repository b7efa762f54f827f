import { type Diagnostic, listSome } from "@bmad/core";
import { isUnfinished, type Plan, type PlanDocument, type Story, statusPlace } from "@bmad/documents";
import { hasContent } from "../content.js";
import { finding, topOf, where } from "../finding.js";
import type { GateInput } from "../input.js";
import { checkTestable, documentLines, type LinesOf } from "./wording.js";

export function describesStories({ stories }: Plan): boolean {
  return stories.some((story) => story.inEpics && (hasCriteria(story) || hasDescription(story)));
}

export function checkEpics(plan: Plan, document: PlanDocument): Diagnostic[] {
  // In version 4, an epic may only state a goal, and leave its stories to their own files.
  const epics = new Set(plan.epics.map(({ id }) => id));
  const inFiles = plan.stories.some((story) => story.storyFile && epics.has(story.epic) && hasCriteria(story));
  if (!describesStories(plan) && !inFiles) {
    const found = finding("no-stories", "The epics document describes no story.", topOf(document));
    const hint = "Give an epic's tickets.toml an [[entry]] for each story, with an id, a title and a verify line.";
    return [plan.initiative === undefined ? found : { ...found, hint }];
  }
  const withStories = new Set(plan.stories.map(({ epic }) => epic));
  return plan.epics
    .filter(({ id }) => !withStories.has(id))
    .map((epic) => finding("empty-epic", `Epic ${epic.id} has no stories.`, epic));
}

/** A finished story is checked only for a reused id, since its wording can no longer affect a build. */
export function checkStoryText(story: Story, { documents }: Plan): Diagnostic[] {
  const found: Diagnostic[] = [];
  if (story.alsoDefinedAt.length > 0) {
    const message = `Story ${story.id} is also defined at ${listSome(story.alsoDefinedAt.map(where), 3)}.`;
    found.push(finding(isUnfinished(story) ? "ambiguous-story" : "reused-story-id", message, story));
  }
  if (!isUnfinished(story)) return found;
  if (!hasCriteria(story)) {
    found.push(finding("missing-criteria", `Story ${story.id} has no acceptance criteria.`, story));
  }
  const linesOf: LinesOf = (file) =>
    file === story.storyFile?.path ? story.storyFile.text.split(/\r\n?|\n/) : documentLines(documents.epics, file);
  const vague = story.criteria.flatMap((text, index) =>
    checkTestable(`A criterion of story ${story.id}`, text, story.criteriaAt?.[index] ?? story, linesOf),
  );
  return [...found, ...vague];
}

/** A story's text starts with its title, unless it is all one table row or list item. */
function hasDescription({ text }: Story): boolean {
  return hasContent(text.replace(/^\s*(?:#.*|\*\*[^*\n]*\*\*)/, ""));
}

export function hasCriteria({ criteria }: Story): boolean {
  return criteria.some(hasContent);
}

export function checkStatuses({ stories, sprint, documents }: Plan): Diagnostic[] {
  // The reader has already reported a sprint file from which it got nothing.
  if (!sprint?.entries.length) return [];
  const entries = new Map(sprint.entries.map((entry) => [entry.key, entry]));
  return stories.flatMap((story) => {
    const { id, status, storyFile, sprintKey, inEpics } = story;
    const entry = entries.get(sprintKey ?? "");
    if (!entry) {
      const isExpected = inEpics && status !== "dropped";
      return isExpected ? [finding("story-not-in-sprint", `The sprint file lacks story ${id}.`, story)] : [];
    }
    const found: Diagnostic[] = [];
    if (storyFile?.status && storyFile.status !== status) {
      const message = `Story ${id} is ${storyFile.status} in its file, but ${entry.value} in the sprint file.`;
      found.push(finding("status-mismatch", message, statusPlace(storyFile)));
    }
    if (documents.epics?.readable && !inEpics && isUnfinished(story)) {
      const place = { file: sprint.path, line: entry.line };
      found.push(finding("story-not-in-epics", `The epics document lacks story ${id}.`, place));
    }
    return found;
  });
}

/** A story that was reviewed again may have two gate files, and then one that did not fail is enough. */
export function checkQaGates({ plan, qaGates = [], evidence = {} }: GateInput): Diagnostic[] {
  const done = new Set(plan.stories.filter(({ status }) => status === "done").map(({ id }) => id));
  const cleared = new Set([
    ...Object.keys(evidence),
    ...qaGates.filter(({ failed }) => !failed).map(({ story }) => story),
  ]);
  return qaGates
    .filter(({ story }) => done.has(story) && !cleared.has(story))
    .map((gate) => finding("failed-qa-gate", `Story ${gate.story} is done, but its QA gate failed.`, gate));
}
