// What was seen of the product from outside.
import { paragraphs } from "@bmad/core";
import { bullets, type FailedScenario, fenced } from "@bmad/planner";

/** A page of the app. `picture` names one of the run's files. */
export interface PagePicture {
  path: string;
  picture: string;
}

export interface ScenarioDetails {
  /** What it did. */
  steps?: string[] | undefined;
  error?: string | undefined;
  /** The page as text, when it failed. */
  page?: string | undefined;
  /** Each names one of the run's files. */
  picture?: string | undefined;
  trace?: string | undefined;
}

export interface Scenario extends FailedScenario, ScenarioDetails {
  status: "passed" | "failed" | "uncounted";
  /** Why it does not count. */
  reason?: string | undefined;
}

export interface StoryCriterion {
  story: string;
  id: string;
  text: string;
}

/** One round of QA's scenarios, and those of earlier epics. */
export interface Acceptance {
  /** Those of the stories that QA was given. */
  criteria: StoryCriterion[];
  scenarios: Scenario[];
  /** Why none could be run. */
  notRun?: string | undefined;
  /** The end of what the app printed, if a scenario failed. */
  log?: string | undefined;
}

/** A developer's claim that a scenario is wrong, and the product is right. */
export interface Dispute {
  scenario: string;
  reason: string;
}

export function failedScenarios(acceptance: Acceptance | undefined): Scenario[] {
  return acceptance?.scenarios.filter(({ status }) => status === "failed") ?? [];
}

/** Such as `1.2 AC3` or `FR7`. */
export function labelOf({ stories, shows }: Pick<Scenario, "stories" | "shows">): string {
  return shows.startsWith("AC") && stories.length > 0 ? `${stories[0]} ${shows}` : shows || "Others";
}

export function acceptanceOf(scenarios: readonly { status: string }[]): "passed" | "failed" | "not-run" {
  if (scenarios.some(({ status }) => status === "failed")) return "failed";
  return scenarios.some(({ status }) => status === "passed") ? "passed" : "not-run";
}

/** For a developer: what the scenario did, what it saw, and how it is written. */
export function describeFailure(failure: ScenarioDetails & Pick<FailedScenario, "id" | "source">): string {
  const { id, steps = [], error, page, source } = failure;
  return paragraphs(
    `The scenario "${id}" fails.`,
    steps.length > 0 && `It did:\n${bullets(steps)}`,
    error && `It saw:\n${fenced(error)}`,
    page && `The page held:\n${fenced(page)}`,
    source && `It is written:\n${fenced(source)}`,
  );
}
