import type { StoredPlan } from "@bmad/artifact-store";
import { BmadError, hasErrors } from "@bmad/core";
import type { Story } from "@bmad/documents";
import { type DocumentKind, documentKinds, normalizeStoryId, type Plan } from "@bmad/documents";
import { checkDocument } from "@bmad/gates";
import type { Rebuild } from "@bmad/planner";
import {
  type Dependencies,
  type LeftOutStory,
  leftOutNewStories,
  leftOutStories,
  type PlanTask,
  planStories,
  planWork,
  type Rating,
  ratingTask,
  replaceStories,
  selectNewStories,
  selectStories,
  splitQaByEpic,
  storiesDueForQa,
} from "@bmad/planner";
import type { Playbook } from "../crew.js";
import { kindOf } from "../engine/kinds.js";
import type { Intent, RunSpec } from "../engine/spec.js";
import { type RunState, recordOf } from "../engine/state.js";
import { parseRating } from "../gates/answers.js";
import { rebuildsAskedFor, reopened } from "./rebuilds.js";

export type Planning = Pick<RunSpec, "intent" | "settings" | "greenfield">;

/** The tasks of a run. A request with no entry point has just one, its rating, until `rating` is given. */
export function planTasks(
  { intent, settings, greenfield }: Planning,
  stored: StoredPlan,
  { template }: Playbook,
  rating?: Rating,
): PlanTask[] {
  if (intent.request !== undefined && intent.epics.length + intent.stories.length > 0) {
    throw new BmadError(
      "request-with-filter",
      "A request brings its own stories, so --epic and --story do not apply.",
      {
        hint: "Leave out either the request or those flags.",
        kind: "usage",
      },
    );
  }
  const rebuilds = rebuildsAskedFor(stored, intent);
  const entry = intent.entry ?? rating?.entry ?? (intent.request === undefined ? "stories" : undefined);
  if (entry === undefined) return [ratingTask()];
  const plan = asAsked(reopened(stored.plan, rebuilds), intent);
  const proposed = proposalOf(stored, intent);
  const isReady = (kind: DocumentKind): boolean => !hasErrors(checkDocument(kind, stored, settings.gates));
  return planWork({
    ...settings,
    template,
    entry,
    rating,
    request: intent.request,
    plan,
    ready: entry === "stories" ? [] : documentKinds.filter(isReady),
    stories: storiesAskedFor(plan, intent, proposed, rebuilds),
    proposed,
    rebuilds,
    dueForQa: dueAskedFor(stored, intent),
    proposeDependencies: !intent.inOrder && settings.parallel > 1,
    greenfield,
  });
}

/** The graph grows: by all its tasks once the request is rated, and by its stories once they are known. */
export function expandTasks(
  state: RunState,
  task: PlanTask,
  stored: StoredPlan,
  playbook: Playbook,
): PlanTask[] | undefined {
  const { spec } = state;
  if (kindOf(task).expands === "request") {
    const planned = planTasks(spec, stored, playbook, parseRating(recordOf(state, task.id).account?.answer));
    return [task, ...planned.map((each) => (each.blockedBy.length > 0 ? each : { ...each, blockedBy: [task.id] }))];
  }
  const stories = storyTasksFor(spec, stored);
  if (stories.length === 0) return undefined;
  return splitQaByEpic(replaceStories(state.tasks, stories), stored.plan, dueAskedFor(stored, spec.intent));
}

/** The stories that were asked for and wait for a person. A request asks for those that are not among `earlier`. */
export function leftOutOf(stored: StoredPlan, intent: Intent, earlier?: readonly string[]): LeftOutStory[] {
  const { plan, evidence } = stored;
  const proposed = proposalOf(stored, intent);
  if (intent.request !== undefined) return earlier ? leftOutNewStories(plan, earlier, { proposed }) : [];
  const all = leftOutStories(plan, { proposed });
  // Naming a story has it built, and it may then still wait for a checkpoint or a tracker.
  const taken = new Set(selectStories(plan, { ...intent, proposed }).map(({ id }) => id));
  const built = all.filter(
    ({ id, cause }) => taken.has(id) && evidence[id] && (cause === "checkpoint" || cause === "tracker"),
  );
  return [...built, ...leftOutStories(plan, { ...intent, proposed })];
}

function storiesAskedFor(
  plan: Plan,
  intent: Intent,
  proposed: Dependencies | undefined,
  rebuilds: readonly Rebuild[],
): Story[] {
  const stories = selectStories(plan, { ...intent, proposed });
  return intent.stale ? stories.filter(({ id }) => rebuilds.some(({ story }) => story === id)) : stories;
}

/** The finished stories that QA has yet to test, as far as the run is not narrowed to others. */
function dueAskedFor(stored: StoredPlan, { epics, stories, stale }: Intent): string[] {
  const named = stories.map((id) => normalizeStoryId(id) ?? id);
  const isAsked = ({ id, epic }: Story): boolean =>
    epics.length + named.length === 0 ? !stale : epics.includes(epic) || named.includes(id);
  return storiesDueForQa(stored).flatMap((story) => (isAsked(story) ? story.id : []));
}

function proposalOf({ proposedDependencies }: StoredPlan, { inOrder }: Intent): Dependencies | undefined {
  return inOrder ? undefined : (proposedDependencies ?? undefined);
}

/** With `built`, the stories that are named count as being in review. */
function asAsked(plan: Plan, { built, stories: named }: Intent): Plan {
  if (!built) return plan;
  if (named.length === 0) {
    throw new BmadError("built-without-story", "--built applies to stories that you name.", {
      hint: "Add --story <id>.",
      kind: "usage",
    });
  }
  const ids = new Set(named.map((id) => normalizeStoryId(id) ?? id));
  const stories = plan.stories.map((story) =>
    ids.has(story.id) && story.status !== "done" ? { ...story, status: "review" as const } : story,
  );
  return { ...plan, stories };
}

/** The tasks of the stories that the run was asked for, and that are still to be built. */
export function storyTasksFor(
  { intent, settings, greenfield, earlierStories }: RunSpec,
  stored: StoredPlan,
): PlanTask[] {
  const rebuilds = rebuildsAskedFor(stored, intent);
  const plan = asAsked(reopened(stored.plan, rebuilds), intent);
  const proposed = proposalOf(stored, intent);
  const stories =
    intent.request === undefined
      ? storiesAskedFor(plan, intent, proposed, rebuilds)
      : selectNewStories(plan, earlierStories);
  return planStories(plan, stories, { ...settings, greenfield, proposed, rebuilds });
}
