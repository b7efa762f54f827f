import { listSome } from "@bmad/core";
import type { DocumentKind } from "@bmad/documents";
import { taskLabel, workLabel } from "../describe.js";
import {
  planPaths,
  requirementsPart,
  storyContext,
  storyList,
  trunkPaths,
  wholeDocuments,
  workContext,
} from "./context.js";
import type { BriefInput, ChangeUnderReview } from "./input.js";
import { instructions, lacksPrd } from "./instructions.js";
import { type Brief, bullets, fenced, fitParts, type Part } from "./parts.js";
import { attemptParts, listFindings, rebuildParts } from "./rework.js";
import { picturesPart, scenariosPart } from "./scenarios.js";
import { ticketGuide } from "./tickets.js";
import { toldPart } from "./told.js";

/** In characters. A story needs a slice of the plan; a document, or a look at the whole, needs more. */
const BUDGET = { story: 24_000, other: 60_000 };
const MAX_ALONGSIDE = 8;
const MAX_LEFT_OUT = 60;

/** What the writer of each document reads first. */
const READING: Partial<Record<DocumentKind, DocumentKind[]>> = {
  research: ["context"],
  brief: ["research", "context"],
  prd: ["brief", "research", "context"],
  ux: ["prd", "brief"],
  architecture: ["context", "prd", "ux"],
};

/** All that an agent is told of one task, apart from its own prompt. */
export function composeBrief(input: BriefInput): Brief {
  const { task, step, change } = input;
  // However long these are, they do not crowd the plan out.
  const occasion: Part[] = [
    requestPart(input),
    toldPart(input),
    { title: "The defects", text: listFindings(task.defects ?? []) },
    ...rebuildParts(input),
    ...attemptParts(input),
    answersPart(input),
    alongsidePart(input),
    { title: "Proof", text: input.proof ?? "" },
    leftOpenPart(input),
    scenariosPart(input),
    { title: "Disputed scenarios", text: input.disputes ?? "" },
    picturesPart(input),
    ...(change ? changeParts(change) : []),
  ];
  const parts: Part[] = [
    { title: "Your task", text: instructions(input) },
    { title: "The project, as the user has set it up", text: bullets(input.about ?? []) },
    ...occasion,
    ...context(input),
    trunkPaths(input),
    { title: "How to go about it", text: guideOf(input) },
    planPaths(input),
  ];
  const forPlan = task.type === "implementation" ? BUDGET.story : BUDGET.other;
  const budget = input.budget ?? occasion.reduce((sum, { text }) => sum + text.length, forPlan);
  if (step === "work") return fitParts(workLabel(task), parts, budget);
  return fitParts(task.kind === "final-review" ? taskLabel(task) : `Review: ${taskLabel(task)}`, parts, budget);
}

/** What is new to an agent that has had its brief, and goes on in the same session. */
export function composeFollowUp(input: BriefInput): string {
  return [toldPart(input), ...attemptParts(input), answersPart(input)]
    .filter(({ text }) => text)
    .map(({ title, text }) => `## ${title}\n\n${text}`)
    .join("\n\n");
}

function answersPart({ answers = [] }: BriefInput): Part {
  return {
    title: "The user's answers",
    text: bullets(answers.map(({ question, answer }) => `${question}\n  Answer: ${answer}`)),
  };
}

function leftOpenPart({ leftOpen = [] }: BriefInput): Part {
  const lines = leftOpen.map(({ id, text }) => (id ? `[${id}] ${text}` : text));
  const advice =
    "Look at those that bear on your task. Put the id of each that no longer holds in `closed`, and do not report the others again.";
  return { title: "Waived or left open", text: lines.length > 0 ? `${bullets(lines)}\n\n${advice}` : "" };
}

function requestPart({ task, request = "" }: BriefInput): Part {
  return {
    title: task.story ? "The user's request, of which this story is a part" : "The user's request",
    text: request,
  };
}

function alongsidePart({ alongside = [] }: BriefInput): Part {
  const lines = alongside
    .slice(0, MAX_ALONGSIDE)
    .map(({ label, paths }) => (paths.length > 0 ? `${label} (changes ${listSome(paths, MAX_ALONGSIDE)})` : label));
  const advice = "Its code is not in your folder. Build none of it, and take no name or number that it is likely to.";
  return { title: "Being built alongside", text: lines.length > 0 ? `${bullets(lines)}\n\n${advice}` : "" };
}

/** With no PRD there is nothing to cite, so a guide loses its lines about one, and its example loses its ids. */
function guideOf(input: BriefInput): string {
  const { guide = "" } = input;
  if (input.task.document === "epics" && input.plan.initiative !== undefined) return ticketGuide(input.plan);
  if (!lacksPrd(input)) return guide;
  return guide
    .replace(/ \((?:N?FR\d+(?:, )?)+\)/g, "")
    .replace(/^## Requirements Coverage\n\n(?:\|.*\n)+/m, "")
    .replace(/^(?:[-|] .*(?:\bPRD\b|[Rr]equirement).*|\*\*Requirements:\*\*.*\n)\n/gm, "");
}

function context(input: BriefInput): Part[] {
  const { task, plan } = input;
  const story = plan.stories.find(({ id }) => id === task.story);
  if (story) return storyContext(input, story);
  if (task.rebuilds) {
    return workContext(
      input,
      task.rebuilds.map((each) => each.story),
    );
  }
  if (task.document === "epics") {
    return workContext(input, [], [requirementsPart(input, "The requirements", plan.requirements)]);
  }
  if (task.document) return wholeDocuments(input, ...(READING[task.document] ?? []));
  if (task.kind === "rating") return wholeDocuments(input, "context");
  if (task.kind === "fix") return workContext(input, task.defects ? input.stories : []);
  const ids = { title: "The stories", text: input.stories.join(", ") };
  if (task.kind === "qa" || task.kind === "final-review") return [ids, ...workContext(input, input.stories)];
  const setbacks = { title: "What was sent back", text: bullets(input.setbacks ?? []) };
  return [setbacks, ids, ...storyList(input, input.stories)];
}

function changeParts({ base, diff, leftOut = [], flags, notes }: ChangeUnderReview): Part[] {
  const more = leftOut.length > MAX_LEFT_OUT ? [`and ${leftOut.length - MAX_LEFT_OUT} more`] : [];
  const rest = `These changed too, and \`git diff ${base} -- <file>\` shows how:\n\n${bullets([...leftOut.slice(0, MAX_LEFT_OUT), ...more])}`;
  const changeText = [diff && fenced(diff, "diff"), leftOut.length > 0 && rest].filter(Boolean).join("\n\n");
  return [
    { title: "Look closely at these changes to the tests", text: bullets(flags) },
    { title: "What the developer says, which is not evidence", text: notes && fenced(notes) },
    { title: "The change", text: changeText },
  ];
}
