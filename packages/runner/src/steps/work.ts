import { storyIds } from "../briefing.js";
import { parseProposal, parseRating, refusalOf, summaryOf } from "../rules/answers.js";
import { outputOf } from "../rules/pipeline.js";
import { callAgent } from "./call-agent.js";
import type { StepFunction } from "./outcome.js";

/** The task's own agent has its turn. Nothing that it says is believed here: the later steps judge what it left. */
export const work: StepFunction = async (run, task) => {
  if (task.kind === "rating" || task.kind === "dependencies") return answer(run, task);
  if (outputOf(task, run.plan, run.spec.id)) await run.draftOf(task)?.open();
  return callAgent(run, task, { step: "work", edits: true }, ({ message, answer }) => ({
    type: "passed",
    facts: { notes: summaryOf(answer) ?? message },
  }));
};

const answer: StepFunction = (run, task) =>
  callAgent(run, task, { step: "work", edits: false }, ({ answer }) => {
    const reason = refusalOf(() =>
      task.kind === "rating" ? parseRating(answer) : parseProposal(answer, run.plan.plan, storyIds(run.state.tasks)),
    );
    return reason ? { type: "failed", reason } : { type: "passed", facts: { answer } };
  });
