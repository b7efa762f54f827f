import type { PlanTask } from "@bmad/planner";
import type { Dispute, Scenario } from "../../engine/acceptance.js";
import type { TaskChange } from "../gate.js";
import { SCENARIO_FOLDER } from "./app-use.js";
import { isAppScenario, scenarioId } from "./scenario-run.js";

/** What the gates know of a QA task beyond its work. */
export interface QaRound {
  /** The stories that it tests. None for a request that was built without any. */
  stories: string[];
  /** Where it writes its scenarios. */
  folder: string;
  /** The commit before the first of those stories, unless their behaviour was there all along. */
  before?: string | undefined;
  /** Those of them whose code is older than that commit. */
  builtEarlier: string[];
  /** What the last round found, if a fix has followed it. */
  previous?: PlanTask["scenarios"];
  upheld: Dispute[];
  /** It has not been sent back in this round. */
  isFirstTry: boolean;
}

type Recorded = Pick<Scenario, "id" | "title" | "file" | "stories" | "shows">;

/** The scenarios that stories' evidence names, and that the project still has a way to run. */
export function recordedScenarios({ stored, app }: Pick<TaskChange, "stored" | "app">): Recorded[] {
  const byId = new Map<string, Recorded>();
  for (const { story, acceptance } of Object.values(stored.evidence)) {
    for (const { file, title, shows } of acceptance?.scenarios ?? []) {
      const id = scenarioId(file, title);
      byId.set(id, { id, title, file, shows, stories: [...(byId.get(id)?.stories ?? []), story] });
    }
  }
  return [...byId.values()].filter(({ file }) => isAppScenario(file) === (app !== undefined));
}

/** Outside a run no app is looked for, and the scenarios go where the settings alone say. */
export function scenariosByHand({ app }: TaskChange["settings"]): { folder: string; forApp: boolean } {
  return app ? { folder: SCENARIO_FOLDER, forApp: true } : { folder: "tests/scenarios", forApp: false };
}
