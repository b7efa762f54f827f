import type { StoredPlan } from "@bmad/artifact-store";
import type { PlanTask } from "@bmad/planner";
import type { Step } from "./events.js";

/** All that the runner knows of one kind of task. */
export interface Kind {
  /** `steps.ts` says when one is left out. */
  steps: readonly Step[];
  /** What its agent may change. A `person` is lent the document, and no agent is called. */
  edits: "code" | "document" | "nothing" | "person";
  /** What it builds, if it is the work that was asked for. */
  builds?: "story" | "request";
  /** Changing nothing is a result too. */
  mayChangeNothing?: true;
  /** It starts at its review, which is of all that the run has built. A developer mends what is found. */
  reviewsRun?: true;
  /** The structured answer that its agent must give. */
  answer?: "rating" | "proposal";
  /** What its `expand` step adds to the graph. */
  expands?: "request" | "stories" | "defects";
  /** If given, the run goes on although the task fails, and this says how. */
  fallback?: string;
  /** The file that it writes, from the plan's root. */
  output?: (task: PlanTask, stored: StoredPlan, run: string) => string | undefined;
  /** The method's guide for its agent. The default is that of its document. */
  guide?: "story";
  /** Its brief lists what went wrong in the run. */
  seesSetbacks?: true;
  /** What our code writes when it lands. */
  record?: "evidence" | "dependencies" | "approval" | "review";
}

const WRITING = ["work", "check", "merge"] as const;
const BUILDING = ["work", "check", "test", "review", "merge"] as const;

const KINDS: Record<PlanTask["kind"], Kind> = {
  rating: { steps: ["work", "expand"], edits: "nothing", answer: "rating", expands: "request" },
  document: { steps: WRITING, edits: "document", output: documentPath },
  approval: { steps: ["approve", "merge"], edits: "person", output: documentPath, record: "approval" },
  dependencies: {
    steps: ["work", "merge", "expand"],
    edits: "nothing",
    answer: "proposal",
    expands: "stories",
    record: "dependencies",
    fallback: "The stories keep their written order.",
  },
  stories: { steps: ["expand"], edits: "nothing", expands: "stories" },
  "story-file": { steps: WRITING, edits: "document", output: storyPath, guide: "story" },
  story: { steps: BUILDING, edits: "code", builds: "story", record: "evidence" },
  fix: { steps: BUILDING, edits: "code", builds: "request" },
  qa: {
    steps: ["work", "check", "expand", "test", "merge"],
    edits: "code",
    mayChangeNothing: true,
    expands: "defects",
    output: reportPath("test-report"),
  },
  "final-review": { steps: BUILDING, edits: "code", reviewsRun: true, record: "review" },
  retrospective: { steps: WRITING, edits: "document", output: reportPath("retrospective"), seesSetbacks: true },
};

function documentPath({ document, rebuilds }: PlanTask, { plan, layout }: StoredPlan): string | undefined {
  const existing = document && plan.documents[document];
  if (!existing && rebuilds) return plan.stories.find(({ id }) => id === rebuilds[0]?.story)?.file;
  if (!existing) return document && layout.documents[document];
  // A sharded document with no index has only a folder for its path.
  return existing.files.includes(existing.path) ? existing.path : existing.files.at(-1);
}

function storyPath({ story = "" }: PlanTask, { plan, layout }: StoredPlan): string {
  return plan.stories.find(({ id }) => id === story)?.storyFile?.path ?? `${layout.stories}/story-${story}.md`;
}

function reportPath(name: string): Kind["output"] {
  return ({ epic }, { layout }, run) =>
    `${layout.reviews}/${name}-${run}${epic === undefined ? "" : `-epic-${encodeURIComponent(epic)}`}.md`;
}

/** A review's comment may be a question, or wrong, so its fix need not change anything. */
const REVISION: Kind = { ...KINDS.fix, mayChangeNothing: true };

export const REVISION_PREFIX = "revise-";

/** Whether the task is a fix that a pull request's review asked for. */
export function isRevision({ id }: Pick<PlanTask, "id">): boolean {
  return id.startsWith(REVISION_PREFIX);
}

export function kindOf(task: Pick<PlanTask, "kind" | "id">): Kind {
  return isRevision(task) ? REVISION : KINDS[task.kind];
}

/** A story, or a request that is built without one. */
export function mustBeProven(task: PlanTask): boolean {
  return kindOf(task).builds !== undefined && !isRevision(task) && !task.defects;
}

/** Whether it is QA, which writes scenarios and gives a verdict. */
export function testsFromOutside(task: PlanTask): boolean {
  return kindOf(task).expands === "defects";
}

export function isReviewed(task: PlanTask): boolean {
  return task.reviewer !== undefined || kindOf(task).reviewsRun === true;
}

export function roleFor(step: Step, task: PlanTask): string {
  if (step === "review") return task.reviewer ?? task.agent;
  return kindOf(task).reviewsRun ? "developer" : task.agent;
}

export function outputOf(task: PlanTask, stored: StoredPlan, run: string): string | undefined {
  return kindOf(task).output?.(task, stored, run);
}

/** The ids of the stories that `tasks` build. */
export function storyIds(tasks: readonly PlanTask[]): string[] {
  return tasks.flatMap((task) => (kindOf(task).builds === "story" && task.story ? task.story : []));
}
