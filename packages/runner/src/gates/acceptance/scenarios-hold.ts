import { isInside, listSome } from "@bmad/core";
import { bullets, type PlanTask } from "@bmad/planner";
import { type Dispute, describeFailure, type Scenario } from "../../engine/acceptance.js";
import { isReviewed, kindOf, testsFromOutside } from "../../engine/kinds.js";
import { parseProofAnswer } from "../answers.js";
import { type Gate, type GateJob, PASSED, type Results, type TaskChange, type Verdict } from "../gate.js";
import { putBack } from "../protected-files.js";
import { SCENARIO_FOLDER } from "./app-use.js";
import { recordedScenarios } from "./qa-round.js";
import { isTestCode, type ScenarioResult, type Sources, scenarioJob, scenarioRun } from "./scenario-run.js";

type Expected = Pick<Scenario, "id" | "title" | "file">;

/** No developer edits an app's scenarios. Those that the project's own runner runs are held like any other test. */
export const protectedScenarios: Gate = {
  steps: ["check"],
  judge({ task, files }) {
    const touched = files.filter(({ path }) => isInside(path, SCENARIO_FOLDER));
    if (testsFromOutside(task) || kindOf(task).edits !== "code" || touched.length === 0) return PASSED;
    return putBack(`It changed QA's scenarios: ${listSome(touched.map(({ path }) => path))}.`, touched);
  },
};

/** A fix makes the scenarios pass that it is for. Work that no QA will follow keeps those on record passing. */
export const scenariosHold: Gate = {
  steps: ["test"],
  judge(change, results) {
    const { task, app, base } = change;
    const { edits, builds } = kindOf(task);
    const isFollowedByQa = builds === "story" || task.defects !== undefined || testsFromOutside(task);
    const recorded = app && edits === "code" && !isFollowedByQa && change.files.length > 0;
    const expected = task.scenarios?.failed ?? (recorded ? recordedScenarios(change) : []);
    if (expected.length === 0) return PASSED;
    const failing = failingOn(change, results, expected);
    if ("needs" in failing) return failing;
    const excused = task.scenarios || failing.length === 0 ? [] : failingOn(change, results, expected, base);
    if ("needs" in excused) return excused;

    const left = failing.filter(({ id }) => !excused.some((each) => each.id === id));
    const disputes = left.flatMap(({ id, titles }) => {
      const dispute = change.account?.disputed?.find(({ scenario }) => names(scenario, id, titles.at(-1)));
      return dispute ? { scenario: id, reason: dispute.reason } : [];
    });
    const undisputed = left.filter(({ id }) => !disputes.some(({ scenario }) => scenario === id));
    if (undisputed.length > 0) return refuse(undisputed);
    return { passed: true, facts: isReviewed(task) ? { disputes } : { upheld: disputes } };
  },
};

/** QA's scenarios still pass on top of all that has landed since they were run. */
export const scenariosMerged: Gate = {
  steps: ["merge"],
  judge(change, results) {
    const passed = change.facts.acceptance?.scenarios.filter(({ status }) => status === "passed") ?? [];
    if (passed.length === 0) return PASSED;
    const failing = failingOn(change, results, [...passed, ...recordedScenarios(change)]);
    if ("needs" in failing) return failing;
    // Its check runs them again, and a failure there becomes a fix, with no call to QA.
    return failing.length === 0 ? PASSED : { ...refuse(failing), retryFrom: "check" };
  },
};

/** The reviewer has upheld each dispute by name. */
export const disputesDecided: Gate = {
  steps: ["review"],
  judge({ facts: { disputes = [] }, answer }) {
    if (disputes.length === 0) return PASSED;
    const { accepted = [] } = parseProofAnswer(answer);
    const upheld = disputes.flatMap(({ scenario }): Dispute | [] => {
      const ruling = accepted.find(({ test }) => names(test, scenario, scenario.split(" > ").slice(1).join(" > ")));
      return ruling ? { scenario, reason: ruling.reason } : [];
    });
    const stand = disputes.filter(({ scenario }) => !upheld.some((each) => each.scenario === scenario));
    if (stand.length === 0) return { passed: true, facts: { upheld } };
    return {
      passed: false,
      code: "dispute-refused",
      reason: `The reviewer did not uphold the dispute of ${listSome(stand.map(({ scenario }) => `"${scenario}"`))}.`,
      detail: "The scenario stands. Make it pass.",
      hint: "Make the scenario pass.",
    };
  },
};

/** What a reviewer is told of the disputes that it must decide. */
export function disputesSection(task: PlanTask, disputes: readonly Dispute[]): string {
  if (disputes.length === 0) return "";
  const entries = disputes.map(({ scenario, reason }) => `${scenario}\n  The developer says: ${reason}`);
  const where = task.scenarios ? "The defects above show each one." : "Each is in the file that its name begins with.";
  return `These scenarios fail, and the developer says that they are wrong, and not the product. ${where} Judge each by the story's criteria. To uphold a dispute, list the scenario's name in \`accepted\`, as \`test\`, with your \`reason\`. One that you leave out sends the work back.\n\n${bullets(entries)}`;
}

function names(name: string, id: string, title: string | undefined): boolean {
  return name.trim() === id || name.trim() === title;
}

/** Those of `expected` that do not pass, in either of two runs. */
function failingOn(
  change: TaskChange,
  results: Results,
  expected: readonly Expected[],
  commit = change.commit,
): ScenarioResult[] | { needs: GateJob[] } {
  const pending = change.task.scenarios;
  const files = [...new Set(expected.map(({ file }) => file))];
  const sources = results.files["held scenarios"];
  if (!sources) {
    const paths = [...new Set([...files, ...(pending?.files.filter(isTestCode) ?? [])])];
    return { needs: [{ type: "read", key: "held scenarios", commit: pending?.commit ?? commit, paths }] };
  }
  let failing: ScenarioResult[] = [];
  for (const label of ["The scenarios", "The scenarios, once more"]) {
    const key = `${label} on ${commit}`;
    const result = results.commands[key];
    const job = scenarioJob(change, { key, label, commit, files, overlay: pending && sources });
    if (!result) return job ? { needs: [job] } : [];
    failing = failuresIn(change, result, sources, expected);
    if (failing.length === 0) break;
  }
  return failing;
}

/** One that did not run has not passed. */
function failuresIn(
  change: TaskChange,
  result: Results["commands"][string],
  sources: Sources,
  expected: readonly Expected[],
): ScenarioResult[] {
  const run = scenarioRun(change, result, sources);
  const error = run.notRun ?? run.loadErrors[0] ?? "It did not run.";
  return [...new Map(expected.map((each) => [each.id, each])).values()].flatMap(({ id, title, file }) => {
    const own = run.results.filter((each) => each.id === id);
    if (own.length > 0) return own.find(({ status }) => status !== "passed") ?? [];
    return {
      id,
      file,
      titles: [title],
      status: "failed" as const,
      source: "",
      asserts: true,
      usesProduct: true,
      error,
    };
  });
}

function refuse(failing: readonly ScenarioResult[]): Extract<Verdict, { passed: false }> {
  const titles = failing.map(({ titles }) => `"${titles.at(-1)}"`);
  return {
    passed: false,
    code: "scenarios-failed",
    reason: `${failing.length === 1 ? "A scenario fails" : `${failing.length} scenarios fail`}: ${listSome(titles, 3)}.`,
    detail: failing.slice(0, 10).map(describeFailure).join("\n\n"),
    hint: "Make them pass, or dispute a scenario that is wrong.",
  };
}
