import type { DocumentKind } from "@bmad/documents";
import { taskLabel } from "../describe.js";
import { planPaths, requirementsPart, storyContext, storyList, trunkPaths, wholeDocuments } from "./context.js";
import type { BriefInput, ChangeUnderReview } from "./input.js";
import { instructions } from "./instructions.js";
import { type Brief, bullets, fenced, fitParts, type Part } from "./parts.js";

/** In characters. A story needs a slice of the plan; a document, or a diff to review, needs more. */
const BUDGET = { story: 24_000, other: 60_000 };
const MAX_DIFF = 36_000;

/** What the writer of each document reads first. */
const READING: Partial<Record<DocumentKind, DocumentKind[]>> = {
  research: ["context"],
  brief: ["research", "context"],
  prd: ["brief", "research", "context"],
  ux: ["prd", "brief"],
  architecture: ["context", "prd", "ux"],
  epics: ["architecture", "ux", "context"],
};

/** All that an agent is told of one task, apart from its own prompt. */
export function composeBrief(input: BriefInput): Brief {
  const { task, step, request, feedback, answers = [], change, guide } = input;
  const parts: Part[] = [
    { title: "Your task", text: instructions(input) },
    { title: "The user's request", text: task.story ? "" : (request ?? "") },
    { title: "The project, as the user has set it up", text: bullets(input.about ?? []) },
    { title: "Why the last attempt was sent back", text: feedback ?? "" },
    {
      title: "The user's answers",
      text: bullets(answers.map(({ question, answer }) => `${question}\n  Answer: ${answer}`)),
    },
    ...(change ? changeParts(change) : []),
    ...context(input),
    trunkPaths(input),
    { title: "How to go about it", text: guide ?? "" },
    planPaths(input),
  ];
  const budget = input.budget ?? (task.kind === "story" && step === "work" ? BUDGET.story : BUDGET.other);
  return fitParts(
    step === "review" && task.kind !== "final-review" ? `Review: ${taskLabel(task)}` : taskLabel(task),
    parts,
    budget,
  );
}

function context(input: BriefInput): Part[] {
  const { task, plan } = input;
  const story = plan.stories.find(({ id }) => id === task.story);
  if (story) return storyContext(input, story);
  if (task.document) {
    const requirements =
      task.document === "epics" ? [requirementsPart(input, "The requirements", plan.requirements)] : [];
    return [...requirements, ...wholeDocuments(input, ...(READING[task.document] ?? []))];
  }
  if (task.kind === "rating" || task.kind === "fix") return wholeDocuments(input, "context");
  const setbacks =
    task.kind === "retrospective" ? [{ title: "What was sent back", text: bullets(input.setbacks ?? []) }] : [];
  const ids = { title: "The stories", text: input.stories.join(", ") };
  return [...setbacks, ids, ...storyList(input)];
}

function changeParts({ base, diff, flags, notes }: ChangeUnderReview): Part[] {
  const shown =
    diff.length > MAX_DIFF
      ? `${fenced(diff.slice(0, MAX_DIFF), "diff")}\n\nThe rest is in \`git diff ${base}\`.`
      : diff && fenced(diff, "diff");
  return [
    { title: "Look closely at these changes to the tests", text: bullets(flags) },
    { title: "What the developer says, which is not evidence", text: notes && fenced(notes) },
    { title: "The change", text: shown },
  ];
}
