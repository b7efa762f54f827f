// The tasks that send a story that is built back to a developer.

import type { StoredPlan } from "@bmad/artifact-store";
import { listSome } from "@bmad/core";
import { type PlanTask, planStories } from "@bmad/planner";
import type { Instruction } from "../engine/events.js";
import type { Settings } from "../engine/spec.js";
import { reopened, staleRebuilds } from "./rebuilds.js";

const NAMED_TESTS = 20;

/** The finished stories that have been given an instruction since their evidence was written. */
export function toldSinceBuilt(instructions: readonly Instruction[], { plan, evidence }: StoredPlan): string[] {
  const isDone = (id: string): boolean => plan.stories.some((each) => each.id === id && each.status === "done");
  const stories = instructions.flatMap(({ story, at }) =>
    story !== undefined && isDone(story) && (evidence[story]?.completedAt ?? "") < at ? story : [],
  );
  return [...new Set(stories)];
}

/** All that they need is built, so they wait for nothing. */
export function fixesOf(ids: readonly string[], stored: StoredPlan, settings: Settings): PlanTask[] {
  if (ids.length === 0) return [];
  const stale = staleRebuilds(stored);
  const rebuilds = stored.plan.stories
    .filter(({ id }) => ids.includes(id))
    .map(({ id, criteria }) => stale.find(({ story }) => story === id) ?? { story: id, requirements: [], criteria });
  const plan = reopened(stored.plan, rebuilds);
  const stories = plan.stories.filter(({ id }) => ids.includes(id));
  return planStories(plan, stories, { ...settings, greenfield: false, rebuilds }).map((task) => ({
    ...task,
    blockedBy: [],
    because: {},
  }));
}

/** A task for a developer that belongs to no story, and waits for nothing. */
export function fixTask(id: string, title: string, isReviewed: boolean): PlanTask {
  const reviewer = isReviewed && { reviewer: "reviewer" };
  return {
    id,
    title,
    kind: "fix",
    type: "implementation",
    phase: "implementation",
    agent: "developer",
    ...reviewer,
    blockedBy: [],
  };
}

/** For tests that the run's finished work fails, now that the user's commands run them. */
export function fixOfFailingTests(tests: readonly string[], others: readonly PlanTask[], settings: Settings): PlanTask {
  const message = `The user has changed the test commands, and the work that is built so far fails these tests: ${listSome(tests, NAMED_TESTS)}.`;
  const fix = fixTask(`fix-tests-${others.length}`, "Make the work pass the new test commands", settings.requireReview);
  return { ...fix, defects: [{ severity: "high", message }] };
}
