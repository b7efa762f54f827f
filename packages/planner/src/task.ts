import type { DocumentKind } from "@bmad/documents";
import type { Task } from "@bmad/task-graph";
import type { Rebuild } from "./rebuild.js";

export const phases = ["exploration", "definition", "design", "implementation", "delivery"] as const;
export type Phase = (typeof phases)[number];

/** The agents that can be left off a run's team. The orchestrator only rates a request, and is not one of them. */
export const roles = [
  "researcher",
  "strategist",
  "architect",
  "story-engineer",
  "developer",
  "reviewer",
  "qa",
] as const;

/** What a task does. */
export type TaskKind =
  | "rating"
  | "document"
  | "approval"
  | "dependencies"
  | "stories"
  | "story-file"
  | "story"
  | "fix"
  | "qa"
  | "final-review"
  | "retrospective";

export type TaskType = "research" | "artifact" | "implementation" | "validation" | "decision";

/** By story id. */
export type Dependencies = Readonly<Record<string, readonly string[]>>;

/** Why one story waits for another. */
export type EdgeSource = "declared" | "proposed" | "order";

/** What a reviewer or QA found wrong. */
export interface Finding {
  severity: string;
  message: string;
}

/** A scenario that failed. `picture` and `trace` name files of the run. */
export interface FailedScenario {
  /** Its file and its title. */
  id: string;
  title: string;
  file: string;
  /** The story of the criterion that it shows, or the stories of the requirement. */
  stories: string[];
  /** Such as `AC3` or `FR7`. */
  shows: string;
  source?: string | undefined;
  error?: string | undefined;
  picture?: string | undefined;
  trace?: string | undefined;
}

/** QA's work lands only once its scenarios pass, so until then they are in a commit of its own. */
interface ScenarioRound {
  commit: string;
  /** The files that it changes, from the project's folder. */
  files: string[];
  failed: FailedScenario[];
  /** The ids of all that were run. */
  known: string[];
}

/** Plain JSON. */
export interface PlanTask extends Task {
  title: string;
  kind: TaskKind;
  type: TaskType;
  /** `human` for an approval. */
  agent: string;
  phase: Phase;
  /** By the id of the task waited for. The other edges come from the method. */
  because?: Record<string, EdgeSource>;
  story?: string;
  /** What the task writes or approves. */
  document?: DocumentKind;
  /** The document exists, and the request is added to it. */
  extend?: boolean;
  /** The story's code exists, so it starts at the tests. */
  alreadyBuilt?: boolean;
  /** The project has no tests yet. This task sets them up, and no other is built beside it. */
  setsUpTests?: boolean;
  /** Who must approve the change before it is merged. */
  reviewer?: string;
  /** What a fix is to mend, where that is not the user's request. */
  defects?: Finding[];
  /** The round of scenarios whose failures a fix must mend. */
  scenarios?: ScenarioRound;
  /** The stories that QA tests, or whose defects a fix mends. */
  covers?: string[];
  /** Their epic, where the run has QA for several. */
  epic?: string;
  /** The work that QA tests was to change no behaviour. */
  keepsBehaviour?: boolean;
  /** Its developer may bring up to date the criteria that the work makes untrue. */
  mayReword?: boolean;
  /** The story is built again; or, for a document, these stories' criteria are brought up to date. */
  rebuilds?: Rebuild[];
  /** The task is dropped if the request turns out to have fewer stories. */
  minStories?: number;
}

const TYPES: Record<TaskKind, TaskType> = {
  rating: "research",
  document: "artifact",
  approval: "decision",
  dependencies: "artifact",
  stories: "implementation",
  "story-file": "artifact",
  story: "implementation",
  fix: "implementation",
  qa: "validation",
  "final-review": "validation",
  retrospective: "artifact",
};

export function createTask(task: Omit<PlanTask, "type">): PlanTask {
  return { ...task, type: task.document === "research" && task.kind === "document" ? "research" : TYPES[task.kind] };
}

/** The task that mends what `qa` has found. */
export function fixOfDefects(
  qa: PlanTask,
  found: Pick<PlanTask, "defects" | "scenarios">,
  { round, requireReview }: { round: number; requireReview: boolean },
): PlanTask {
  return createTask({
    id: `${qa.id}-fix${round > 1 ? `-${round}` : ""}`,
    title: `Fix the defects that QA found${qa.epic === undefined ? "" : ` in epic ${qa.epic}`}`,
    kind: "fix",
    agent: "developer",
    phase: qa.phase,
    blockedBy: qa.blockedBy,
    ...found,
    ...(qa.covers && { covers: qa.covers }),
    ...(requireReview && { reviewer: "reviewer" }),
  });
}

export function storyTaskId(story: string): string {
  return `story-${story}`;
}

/** The agents that `tasks` need, in order of first appearance. */
export function deriveTeam(tasks: readonly PlanTask[]): string[] {
  const agents = tasks
    .filter(({ kind }) => kind !== "approval")
    .flatMap(({ agent, reviewer }) => [agent, reviewer ?? agent]);
  return [...new Set(agents)];
}
