// What follows when QA finds defects: a fix, and then QA again.
import { type Finding, fenced, fixOfDefects, listFindings, type PlanTask } from "@bmad/planner";
import { type Acceptance, describeFailure, failedScenarios, labelOf } from "./acceptance.js";
import { fail, pass } from "./attempts.js";
import type { RunEventBody } from "./events.js";
import type { Facts } from "./results.js";
import { type EngineState, recordOf, workOf } from "./state.js";

/** Many failures usually share a few causes. Any that are left show up again in the next round. */
const MAX_DESCRIBED = 12;

/**
 * For a QA task that has passed its check. Its work lands only once all is well, so the branch never holds a failing
 * scenario. It has as many rounds as a task has attempts, and as many again when retried.
 */
export function settleDefects(state: EngineState, task: PlanTask): RunEventBody[] {
  const { results, setbacks } = recordOf(state, task.id);
  const { acceptance, paths = [] } = results.check?.facts ?? {};
  const defects = defectsIn(results.check?.facts);
  if (defects.length === 0) return pass(state, task);
  const { maxAttempts, requireReview } = state.spec.settings;
  const fixes = state.tasks.filter((each) => each.defects && task.blockedBy.includes(each.id)).length;
  const retries = setbacks.filter(({ step }) => step === "expand").length;
  if (fixes + 1 >= maxAttempts * (retries + 1)) {
    const reason = `QA found defects that are not fixed. ${defects[0]?.message.split("\n")[0] ?? ""}`.trim();
    return fail(state, task, { reason, detail: listFindings(defects), retryFrom: "expand", final: true });
  }
  const work = workOf(state, task.id);
  const failed = failedScenarios(acceptance).map(({ status: _, steps: __, page: ___, ...each }) => each);
  const round = {
    commit: work.commit,
    files: paths.map((path) => path.slice(state.spec.prefix.length)),
    failed,
    known: acceptance?.scenarios.map(({ id }) => id) ?? [],
  };
  const found = { defects, ...(failed.length > 0 && { scenarios: round }) };
  const fix = fixOfDefects(task, found, { round: fixes + 1, requireReview });
  const tasks = state.tasks.flatMap((each) =>
    each.id === task.id ? [fix, { ...task, blockedBy: [...task.blockedBy, fix.id] }] : each,
  );
  const update = { result: results.check, work, rework: { step: "work", rebase: true } } as const;
  // In this order, a crash between the two events costs at most one extra fix.
  return [
    { type: "planned", tasks },
    { type: "task-reopened", task: task.id, afresh: true, update },
  ];
}

/** Each scenario that failed, and what QA found besides. */
export function defectsIn({ qa, acceptance }: Facts = {}): Finding[] {
  const said = qa?.verdict === "changes" ? qa.findings : [];
  const unexplained = qa?.verdict === "changes" && said.length === 0 && failedScenarios(acceptance).length === 0;
  const own = unexplained ? [{ severity: "high", message: "QA asks for changes, and names none." }] : said;
  return [...(acceptance ? failuresIn(acceptance) : []), ...own];
}

function failuresIn(acceptance: Acceptance): Finding[] {
  const { criteria, log } = acceptance;
  const described = failedScenarios(acceptance).slice(0, MAX_DESCRIBED);
  return described.map((scenario, index) => {
    const label = labelOf(scenario);
    const text = criteria.find(({ story, id }) => `${story} ${id}` === label)?.text;
    const printed = log && index === described.length - 1 ? `\n\nMeanwhile the app printed:\n${fenced(log)}` : "";
    return {
      severity: "high",
      message: `${label} fails${text ? `: ${text}` : "."}\n\n${describeFailure(scenario)}${printed}`,
    };
  });
}
