// What the scenarios showed, by criterion, for views and reports.
import type { PlanTask } from "@bmad/planner";
import { type Acceptance, acceptanceOf, labelOf, type Scenario } from "../engine/acceptance.js";
import { type RunState, recordOf } from "../engine/state.js";

export interface ScenarioView extends Omit<Scenario, "status"> {
  /** `mended`: this is how it failed in an earlier round, before a fix. */
  status: Scenario["status"] | "mended";
}

/** A criterion or a requirement, with the scenarios that claim to show it. */
export interface ScenarioGroup {
  /** Such as `1.2 AC3` or `FR7`. */
  label: string;
  /** A criterion's own words. */
  text?: string;
  verdict: "passed" | "failed" | "not-seen";
  scenarios: ScenarioView[];
}

export interface AcceptanceView {
  verdict: "passed" | "failed" | "not-run";
  groups: ScenarioGroup[];
  /** Why no scenario could be run. */
  notRun?: string | undefined;
}

/** By task: for each QA task, all that it was given, and for each story, its own part of that. */
export function acceptanceViews(state: RunState): Map<string, AcceptanceView> {
  const views = new Map<string, AcceptanceView>();
  const storyTasks = new Map(state.tasks.filter(({ kind }) => kind === "story").map(({ story, id }) => [story, id]));
  for (const task of state.tasks) {
    const acceptance = recordOf(state, task.id).results.check?.facts.acceptance;
    if (!acceptance) continue;
    const mended = mendedBy(state, task, acceptance);
    views.set(task.id, viewOf(acceptance, mended, task.covers ?? []));
    const broken = acceptance.scenarios.flatMap(({ status, stories }) => (status === "failed" ? stories : []));
    for (const story of new Set([...(task.covers ?? []), ...broken])) {
      const id = storyTasks.get(story);
      if (id !== undefined && views.get(id)?.verdict !== "failed") views.set(id, storyView(acceptance, mended, story));
    }
  }
  return views;
}

function mendedBy(state: RunState, qa: PlanTask, { scenarios }: Acceptance): ScenarioView[] {
  const passes = (id: string): boolean => scenarios.some((each) => each.id === id && each.status === "passed");
  return state.tasks
    .flatMap((task) => (qa.blockedBy.includes(task.id) && task.scenarios?.failed) || [])
    .filter(({ id }) => passes(id))
    .map((each) => ({ ...each, status: "mended" }));
}

function storyView(acceptance: Acceptance, mended: ScenarioView[], story: string): AcceptanceView {
  const isOwn = ({ stories }: Pick<Scenario, "stories">): boolean => stories.includes(story);
  const own = {
    ...acceptance,
    criteria: acceptance.criteria.filter((each) => each.story === story),
    scenarios: acceptance.scenarios.filter(isOwn),
  };
  return viewOf(own, mended.filter(isOwn), [story]);
}

/** An earlier epic's scenario that still passes is no news. */
function viewOf(acceptance: Acceptance, mended: ScenarioView[], covered: readonly string[]): AcceptanceView {
  const { criteria, scenarios, notRun } = acceptance;
  const isNews = ({ status, stories }: Scenario): boolean =>
    status !== "passed" || stories.length === 0 || stories.some((story) => covered.includes(story));
  const all: ScenarioView[] = [...mended, ...scenarios.filter(isNews)];
  const texts = new Map(criteria.map(({ story, id, text }) => [`${story} ${id}`, text]));
  const groups = [...new Set([...texts.keys(), ...all.map(labelOf)])].map((label): ScenarioGroup => {
    const own = all.filter((each) => labelOf(each) === label);
    const verdict = acceptanceOf(own);
    return { label, text: texts.get(label), verdict: verdict === "not-run" ? "not-seen" : verdict, scenarios: own };
  });
  return { verdict: acceptanceOf(all), groups, notRun };
}
