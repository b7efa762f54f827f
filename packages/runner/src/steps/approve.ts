import { join } from "node:path";
import { documentName } from "@bmad/planner";
import { outputOf } from "../rules/pipeline.js";
import { turnKey } from "../state/state.js";
import type { StepFunction } from "./outcome.js";

/** Puts the document before the user. Once they have answered, any edits that they made to it go on with the run. */
export const approve: StepFunction = async (run, task) => {
  const { stream } = run.spec;
  const { decisions, facts } = run.recordOf(task);
  if (facts.lent !== undefined && decisions.at(-1)?.answer) {
    const edits = await run.worker.salvage(task.id, facts.lent);
    return { type: "passed", facts: { ...edits } };
  }
  const lent = turnKey(run.state, task.id);
  const root =
    stream?.planRoot ??
    (await run.worker.lend({
      workspace: task.id,
      commit: facts.commit ?? run.tip,
      base: facts.base ?? run.tip,
      key: lent,
    }));
  const name = task.document ? documentName(task.document) : "document";
  const path = join(root, outputOf(task, run.plan, run.spec.id) ?? "");
  return {
    type: "asked",
    facts: { lent },
    decision: { id: task.id, kind: "approval", question: `Do you approve the ${name}?`, options: [], path },
  };
};
