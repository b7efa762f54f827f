// What stories' evidence says of their scenarios.
import { isDeepStrictEqual } from "node:util";
import type { Evidence, RecordedScenario, StoryAcceptance } from "@bmad/documents";
import type { PlanTask } from "@bmad/planner";
import type { Facts } from "../engine/results.js";
import { scenarioId } from "../gates/acceptance/scenario-run.js";

/** By story: its new record, for each story whose record the task's landing changes. */
export function acceptanceChanges(
  task: PlanTask,
  { acceptance, upheld = [] }: Facts,
  evidence: Readonly<Record<string, Evidence>>,
  run: string,
): Record<string, StoryAcceptance> {
  if (!acceptance && upheld.length === 0) return {};
  // After a fix of its own, QA corrects the scenario and writes the record.
  const dropped = task.defects ? [] : upheld.map(({ scenario }) => scenario);
  const changes = Object.values(evidence).flatMap(({ story, acceptance: old }) => {
    const passed = acceptance?.scenarios
      .filter(({ status, stories }) => status === "passed" && stories.includes(story))
      .map(({ shows, title, file, picture, trace }) => ({ shows, title, file, picture, trace }));
    const isCovered = passed !== undefined && task.covers?.includes(story) === true;
    if (isCovered) return [[story, recordOf(passed, run)] as const];
    if (!old || old.verdict === "due") return [];
    const stillRun = acceptance?.notRun === undefined ? passed : undefined;
    const left = stillRun ?? old.scenarios.filter((each) => !dropped.includes(idOf(each)));
    const isSame = isDeepStrictEqual(new Set(left.map(idOf)), new Set(old.scenarios.map(idOf)));
    return isSame ? [] : [[story, recordOf(left, stillRun ? run : old.run)] as const];
  });
  return Object.fromEntries(changes);
}

function recordOf(scenarios: RecordedScenario[], run: string | undefined): StoryAcceptance {
  return { verdict: scenarios.length > 0 ? "passed" : "not-run", run, scenarios };
}

function idOf({ file, title }: RecordedScenario): string {
  return scenarioId(file, title);
}
