import { listSome } from "@bmad/core";
import { requirementsOf } from "@bmad/documents";
import { bullets, fenced } from "@bmad/planner";
import { classifyFile, criteriaOf } from "@bmad/proof";
import {
  type Acceptance,
  failedScenarios,
  labelOf,
  type Scenario,
  type StoryCriterion,
} from "../../engine/acceptance.js";
import { type Gate, type GateJob, PASSED, type Results, type TaskChange, type Verdict } from "../gate.js";
import { countScenario, type Labelled, NEEDS_BROWSER, PASSES_BEFORE } from "./counting.js";
import { type QaRound, recordedScenarios } from "./qa-round.js";
import { isAppScenario, isTestCode, type ScenarioRun, type Sources, scenarioJob, scenarioRun } from "./scenario-run.js";
import { isSameSource, parseLabel, sourceOf } from "./scenario-text.js";

type Needs = { needs: GateJob[] };

/**
 * Runs QA's scenarios, and those of earlier epics. A failure is no fault of QA's work, which passes, and a fix follows.
 * It goes back to QA only for what QA can mend.
 */
export const scenarios: Gate = {
  steps: ["check"],
  judge(change, results) {
    const { qa, commit, base } = change;
    if (!qa) return PASSED;
    const written = change.files.flatMap(({ path, change: how }) =>
      how !== "deleted" && isTestCode(path) ? path : [],
    );
    const own = written.filter((path) => (change.app ? isAppScenario(path) : classifyFile(path) === "test"));
    const recorded = [...new Set(recordedScenarios(change).map(({ file }) => file))];
    if (own.length + recorded.length === 0 && !qa.previous) return conclude(change, qa, []);
    const { "scenarios now": sources, "scenarios before": old } = results.files;
    if (!sources || !old) {
      return {
        needs: [
          { type: "read", key: "scenarios now", commit, paths: [...new Set([...written, ...recorded])] },
          { type: "read", key: "scenarios before", commit: base, paths: recorded },
        ],
      };
    }
    const altered = alteredScenarios(change, qa, old, sources);
    if (altered.length > 0) {
      return sendBack(`It changed or removed scenarios that must stay: ${listSome(altered)}.`, "Put them back.");
    }
    const files = [...new Set([...own, ...recorded])].filter((path) => path in sources);
    const trial = (key: string, label: string, more = {}): ScenarioRun | Needs =>
      runOf(change, results, sources, { key, label, commit, files, ...more });

    if (files.length === 0) return conclude(change, qa, []);
    const first = trial("scenarios", "The scenarios");
    if ("needs" in first) return first;
    if (first.notRun !== undefined) return conclude(change, qa, [], first);
    if (first.loadErrors.length > 0) {
      return sendBack("Its scenarios do not load.", fenced(first.loadErrors.join("\n\n")));
    }

    const labelled = labelAll(change, qa, first, own);
    const count = (facts: { again?: ScenarioRun; before?: ScenarioRun }): Scenario[] =>
      labelled.map((each) => countScenario(each, { ...facts, qa, sources, written }));
    const again = count({}).some(hasFailed) ? trial("scenarios again", "The scenarios, once more") : first;
    if ("needs" in again) return again;
    // With a failure there will be another round, in which all that passes is tried on the old code.
    const isLast = !count({ again }).some(hasFailed);
    const overlay = Object.fromEntries(written.map((path) => [path, sources[path] ?? ""]));
    const before =
      isLast && qa.before && labelled.some(({ mustFailBefore }) => mustFailBefore)
        ? trial("scenarios on old code", "The scenarios, before the epic", { commit: qa.before, files: own, overlay })
        : undefined;
    if (before && "needs" in before) return before;
    return conclude(change, qa, count({ again, before }), first);
  },
};

function hasFailed({ status }: Scenario): boolean {
  return status === "failed";
}

function runOf(
  change: TaskChange,
  { commands }: Results,
  sources: Sources,
  trial: Parameters<typeof scenarioJob>[1],
): ScenarioRun | Needs {
  const result = commands[trial.key];
  if (result) return scenarioRun(change, result, sources);
  const job = scenarioJob(change, trial);
  return job ? { needs: [job] } : { results: [], loadErrors: [], log: "", notRun: "The project has no test command." };
}

/** Those of earlier epics, and those that failed in the last round, unless a dispute of them was upheld. */
function alteredScenarios(change: TaskChange, { previous, upheld }: QaRound, old: Sources, now: Sources): string[] {
  const sourceIn = (text: string | undefined, title: string): string | undefined =>
    text && (sourceOf(text, title) ?? text);
  const kept = [
    ...recordedScenarios(change).map((each) => ({ ...each, source: sourceIn(old[each.file], each.title) })),
    ...(previous?.failed ?? []),
  ];
  return kept.flatMap(({ id, file, title, source }) => {
    if (source === undefined || upheld.some(({ scenario }) => scenario === id)) return [];
    const isKept = isSameSource(source, sourceIn(now[file], title) ?? "") || now[file]?.includes(source);
    return isKept ? [] : `"${title}"`;
  });
}

/** Leaves out the tests that are neither on record nor in a file of this work. */
function labelAll(change: TaskChange, qa: QaRound, { results }: ScenarioRun, own: readonly string[]): Labelled[] {
  const { plan, evidence } = change.stored;
  const recorded = new Map(recordedScenarios(change).map((each) => [each.id, each]));
  const known = plan.stories.filter(({ id }) => qa.stories.includes(id) || evidence[id]);
  const ids = known.map(({ id }) => id);
  return results.flatMap((result): Labelled | [] => {
    const record = recorded.get(result.id);
    if (record) return { result, ...record, isNamed: true, mustFailBefore: false };
    if (!own.includes(result.file)) return [];
    const label = parseLabel(result.titles, ids);
    // Among the project's own tests, only a title tells a scenario from the others.
    if (!label && !change.app && !result.file.startsWith(qa.folder)) return [];
    const stories = known.filter((story) =>
      label?.story === undefined
        ? qa.stories.includes(story.id) && requirementsOf(plan, story).ids.includes(label?.shows ?? "")
        : label.story === story.id && criteriaOf(story).some(({ id }) => id === label.shows),
    );
    const isRequest = qa.stories.length === 0;
    const isNew = (id: string): boolean => qa.stories.includes(id) && !qa.builtEarlier.includes(id);
    return {
      result,
      stories: stories.map(({ id }) => id),
      shows: label?.shows ?? (isRequest ? "request" : ""),
      isNamed: stories.length > 0 || isRequest,
      mustFailBefore: isRequest || (stories.length > 0 && stories.every(({ id }) => isNew(id))),
    };
  });
}

function criteriaFor({ stored }: TaskChange, { stories }: QaRound): StoryCriterion[] {
  return stored.plan.stories
    .filter(({ id }) => stories.includes(id))
    .flatMap((story) => criteriaOf(story).map((criterion) => ({ story: story.id, ...criterion })));
}

function conclude(change: TaskChange, qa: QaRound, all: Scenario[], run?: ScenarioRun): Verdict {
  const notRun = run?.notRun;
  const acceptance: Acceptance = { criteria: criteriaFor(change, qa), scenarios: all, notRun };
  if (failedScenarios(acceptance).length > 0) {
    return { passed: true, facts: { acceptance: { ...acceptance, log: run?.log } } };
  }
  // A fix is believed only once a scenario has seen it work.
  if (notRun !== undefined && qa.previous) return sendBack(`Its scenarios could not be run again. ${notRun}`, "");
  return (notRun === undefined && shortfall(change, qa, all)) || { passed: true, facts: { acceptance } };
}

function shortfall(
  { app }: TaskChange,
  { previous, upheld, isFirstTry }: QaRound,
  all: Scenario[],
): Verdict | undefined {
  const counted = all.filter(({ status }) => status === "passed");
  const reasons = bullets(all.flatMap(({ title, reason }) => (reason ? `"${title}" does not count: ${reason}` : [])));
  const mended = previous?.failed.filter(({ id }) => !upheld.some(({ scenario }) => scenario === id)) ?? [];
  // Code that was bent to the scenario that it was shown passes that, and fails the same criterion with other inputs.
  const fresh = all.filter(
    ({ id, status, reason }) => (status === "passed" || reason === PASSES_BEFORE) && !previous?.known.includes(id),
  );
  const untried = new Set(mended.map(labelOf).filter((label) => !fresh.map(labelOf).includes(label)));
  if (untried.size > 0) {
    return sendBack(
      `It added no scenario with new inputs for ${listSome([...untried])}, which failed before.`,
      reasons,
    );
  }
  const isMachine = all.some(({ reason }) => reason === NEEDS_BROWSER);
  const isExpected = app !== undefined || all.length > 0;
  if (counted.length > 0 || !isExpected || !isFirstTry || isMachine) return undefined;
  return sendBack(all.length > 0 ? "None of its scenarios counts." : "It wrote no scenario.", reasons);
}

function sendBack(reason: string, detail: string): Verdict {
  return { passed: false, code: "scenarios-refused", reason, detail, hint: "Correct the scenarios." };
}
