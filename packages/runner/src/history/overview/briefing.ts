import type { StoredPlan } from "@bmad/artifact-store";
import type { BriefInput, PlanTask } from "@bmad/planner";
import { isRevision, kindOf, testsFromOutside } from "../../engine/kinds.js";
import type { RunSpec } from "../../engine/spec.js";
import type { AgentStep } from "../../engine/steps.js";
import type { Repo } from "../../repo.js";
import { describeRemark } from "./open.js";
import { loadPast, remarksIn } from "./past.js";
import { gapsInProof } from "./unchecked.js";

const MAX_LISTED = 30;

/** For QA and a final review, what was waived or left open. The reviewer of a fix is told what that may have closed. */
export async function leftOpenFor(
  repo: Repo,
  { spec, stored, stories }: { spec: RunSpec; stored: StoredPlan; stories: readonly string[] },
  task: PlanTask,
  step: AgentStep,
): Promise<BriefInput["leftOpen"]> {
  const { reviewsRun, builds } = kindOf(task);
  const isOfWhole = testsFromOutside(task) || (reviewsRun && step === "review");
  if (!isOfWhole && !(builds === "request" && step === "review" && !isRevision(task))) return undefined;
  const remarks = remarksIn(await loadPast(repo, spec, stored), stored)
    .filter(({ story }) => !isOfWhole || story === undefined || stories.includes(story))
    .map((remark) => ({ id: remark.id, text: describeRemark(remark).text }));
  const waived = (isOfWhole ? stories : []).flatMap((story) =>
    gapsInProof({ label: story, story, proof: stored.evidence[story]?.proof }),
  );
  return [...remarks.slice(0, MAX_LISTED), ...waived.slice(0, MAX_LISTED).map(({ text }) => ({ text }))];
}
