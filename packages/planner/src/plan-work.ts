import { BmadError } from "@bmad/core";
import type { DocumentKind, Plan, Story } from "@bmad/documents";
import { buildGraph, pruneTasks } from "@bmad/task-graph";
import { type ApprovalPolicy, addApprovals } from "./approvals.js";
import type { Entry } from "./entries.js";
import { describePlace } from "./held-stories.js";
import { splitQaByEpic } from "./qa-tasks.js";
import type { Rating } from "./rating.js";
import type { Rebuild } from "./rebuild.js";
import { leftOutStories, selectStories } from "./select-stories.js";
import { planStories, replaceStories, type StoryTaskOptions, tasksOf } from "./story-tasks.js";
import { createTask, type Phase, type PlanTask } from "./task.js";
import type { TemplateTask } from "./template.js";

export interface Work extends StoryTaskOptions, ApprovalPolicy {
  template: readonly TemplateTask[];
  /** `stories` takes the plan as it is. */
  entry: Entry | "stories";
  /** Without one, the entry only completes the plan: nothing is added to a ready document. */
  request?: string | undefined;
  rating?: Rating | undefined;
  plan: Plan;
  /** The documents that pass their gate. */
  ready: readonly DocumentKind[];
  /** What to build, unless the work brings stories of its own. */
  stories: readonly Story[];
  /** The finished stories whose run ended before their QA. */
  dueForQa?: readonly string[] | undefined;
  disabledPhases: readonly Phase[];
  /** Whether to ask the story engineer about stories that would otherwise keep their written order. */
  proposeDependencies: boolean;
}

/** The tasks that take the work from its entry point to the end, in dependency order. */
export function planWork(work: Work): PlanTask[] {
  const enabled = work.template.filter((task) => isEnabled(task, work));
  const documents = enabled.filter((task) => task.kind === "document" && isDocumentNeeded(task, work));
  const wantsStories = enabled.some((task) => task.kind === "stories" && task.entries.includes(work.entry));
  const storiesToCome = documents.some(({ document, forStale }) => document === "epics" && !forStale);
  const direct = isDirect(work) || (wantsStories && work.request !== undefined && !storiesToCome);
  const stories = wantsStories && !direct && !storiesToCome ? planStories(work.plan, work.stories, work) : [];
  if (work.entry === "stories" && stories.length === 0) refuseDeadlock(work);
  const builds = direct || storiesToCome || stories.length > 0;

  const isNeeded = (task: TemplateTask): boolean => {
    if (task.kind === "document") return documents.includes(task);
    if (task.kind === "fix") return direct;
    if (task.kind === "qa" && (builds || work.entry === "stories") && work.dueForQa?.length) return true;
    if (!builds || !task.entries.includes(work.entry)) return false;
    if (task.kind === "stories") return !direct;
    if (task.kind === "dependencies") return work.proposeDependencies && hasUndeclaredOrder(stories, work.plan);
    return task.kind !== "final-review" || work.requireReview;
  };
  const kept = pruneTasks(buildGraph(work.template), (task) => enabled.includes(task) && isNeeded(task));
  const planned = withoutImpliedEdges(kept).map((task) => toTask(task, work));
  const tasks = addApprovals(planned, work);
  refuseMissingRoles(tasks, work);
  return splitQaByEpic(stories.length > 0 ? replaceStories(tasks, stories) : tasks, work.plan, work.dueForQa);
}

/** Every task that can be briefed or completed by itself, whether or not a run would take it on now. */
export function standaloneTasks(
  template: readonly TemplateTask[],
  work: Pick<Work, "plan" | "request" | "requireReview" | "rebuilds">,
): PlanTask[] {
  const { plan, request, requireReview } = work;
  const reviewed = requireReview && { reviewer: "reviewer" };
  const fixed = template
    .filter(({ kind, forStale }) => kind !== "stories" && !forStale)
    .map(({ id, title, kind, agent, phase, document }) => {
      const extend = request !== undefined && document !== undefined && plan.documents[document] !== undefined;
      return createTask({
        id,
        title,
        kind,
        agent,
        phase,
        document,
        extend,
        blockedBy: [],
        ...(kind === "fix" && reviewed),
      });
    });
  const options = { team: ["story-engineer"], requireReview, greenfield: false, rebuilds: work.rebuilds };
  return [
    ...fixed,
    ...plan.stories.flatMap((story) =>
      tasksOf({ id: story.id, story, blockedBy: [], source: "order" }, false, options),
    ),
  ];
}

/** Whether a developer takes the request as it is, with no story. */
function isDirect({ entry }: Pick<Work, "entry">): boolean {
  return entry === "bug" || entry === "change";
}

/** Stories that wait for each other are held while the rest is built. With no rest, the cycle is an error. */
function refuseDeadlock({ plan, proposed }: Work): void {
  const cycle = leftOutStories(plan, { proposed }).find(({ cause }) => cause === "dependency-cycle");
  if (!cycle || selectStories(plan, { proposed }).length > 0) return;
  throw new BmadError("dependency-cycle", `${describePlace(cycle)}: ${cycle.reason}`, {
    hint: "Remove one of these dependencies, from the story or from the dependencies file.",
  });
}

/** Leaving a task out can make another wait for something twice: directly, and through a third. */
function withoutImpliedEdges(tasks: readonly TemplateTask[]): TemplateTask[] {
  const ancestors = new Map<string, string[]>();
  return tasks.map((task) => {
    const indirect = new Set(task.blockedBy.flatMap((id) => ancestors.get(id) ?? []));
    ancestors.set(task.id, [...indirect, ...task.blockedBy]);
    return { ...task, blockedBy: task.blockedBy.filter((id) => !indirect.has(id)) };
  });
}

function isEnabled(task: TemplateTask, { team, disabledPhases }: Work): boolean {
  // Work with nobody to build it is refused further on, since dropping it would look like success.
  return !disabledPhases.includes(task.phase) && (team.includes(task.agent) || task.agent === "developer");
}

function isDocumentNeeded(task: TemplateTask, work: Work): boolean {
  const { entry, rating, ready } = work;
  if (task.forStale) return withNewRequirements(work).length > 0;
  if (isExtended(task, work)) return true;
  if (!task.entries.includes(entry) || ready.some((kind) => kind === task.document)) return false;
  // A ticket tree needs no PRD: it has a spec, or its epics list their own requirements.
  const { initiative, documents, stories } = work.plan;
  if (task.document === "prd" && initiative !== undefined && !documents.prd && (documents.spec || stories.length > 0)) {
    return false;
  }
  if (task.needsUi && !rating?.ui) return false;
  const isOptional = !work.greenfield && task.onlyWhenHighFor?.some((each) => each === entry);
  if (isOptional && rating) return isRatedHigh(task, rating);
  const isSimple = task.skipWhenLow.length > 0 && task.skipWhenLow.every((factor) => rating?.[factor] === "low");
  return !isSimple || task.extendFor.includes(entry);
}

function isExtended(task: TemplateTask, { entry, request, rating, plan }: Work): boolean {
  if (request === undefined || !task.document || !plan.documents[task.document]) return false;
  // Until a plan has stories, a request is taken to be the one that its documents were written for.
  if (plan.stories.length === 0 && (entry === "idea" || entry === "requirements")) return false;
  const isHard = task.entries.includes(entry) && isRatedHigh(task, rating);
  return isHard || task.extendFor.includes(entry);
}

function isRatedHigh({ extendWhenHigh }: TemplateTask, rating: Rating | undefined): boolean {
  return extendWhenHigh.some((factor) => rating?.[factor] === "high");
}

/** Where only a story's own text has changed, its author has said what it should be. */
function withNewRequirements({ rebuilds = [] }: Work): Rebuild[] {
  return rebuilds.filter(({ requirements }) => requirements.length > 0);
}

function hasUndeclaredOrder(stories: readonly PlanTask[], plan: Plan): boolean {
  const undeclared = new Set(plan.stories.filter(({ dependencies }) => !dependencies).map(({ id }) => id));
  return stories.some(
    ({ story = "", because = {} }) => undeclared.has(story) && Object.values(because).includes("order"),
  );
}

function toTask(template: TemplateTask, work: Work): PlanTask {
  const { id, title, kind, agent, phase, blockedBy, document } = template;
  const isRisky = work.rating?.risk === "high";
  const minStories = work.entry === "stories" || isRisky ? undefined : template.minStories?.[work.entry];
  return createTask({
    id,
    title,
    kind,
    agent,
    phase,
    blockedBy,
    ...(document && { document }),
    ...(isExtended(template, work) && { extend: true }),
    ...((kind === "stories" || kind === "fix") && work.requireReview && { reviewer: "reviewer" }),
    ...(template.forStale && { extend: true, rebuilds: withNewRequirements(work) }),
    ...(kind === "qa" && work.entry === "refactor" && { keepsBehaviour: true }),
    ...(kind === "fix" && work.entry === "change" && { mayReword: true }),
    ...(minStories && { minStories }),
    ...(kind === "fix" && work.greenfield && { setsUpTests: true }),
  });
}

function refuseMissingRoles(tasks: readonly PlanTask[], { team, entry, disabledPhases, stories }: Work): void {
  const refuse = (message: string, hint: string): never => {
    throw new BmadError("nobody-to-work", message, { hint, kind: "usage" });
  };
  const building = tasks.find(({ type }) => type === "implementation");
  if (building && !team.includes("developer")) refuse("The developer is disabled.", "Enable `agents.developer`.");
  if (building?.reviewer && !team.includes("reviewer")) {
    refuse(
      "Review is required, but the reviewer is disabled.",
      "Enable `agents.reviewer`, or turn off `require_review`.",
    );
  }
  const hasWork =
    entry === "stories" ? stories.length > 0 : isDirect({ entry }) || entry === "explore" || disabledPhases.length > 0;
  if (tasks.length === 0 && hasWork) {
    refuse(
      "Every phase or agent that this work needs is disabled, or its documents are ready.",
      "Enable them, or choose another --entry.",
    );
  }
}
