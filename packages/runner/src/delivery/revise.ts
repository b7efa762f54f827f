import { BmadError, listSome } from "@bmad/core";
import {
  type Feedback,
  type Forge,
  loadAnswered,
  loadFeedback,
  type Pull,
  type Resolution,
  renderAnswer,
} from "@bmad/forge";
import type { PlanTask } from "@bmad/planner";
import type { Context } from "../driver/context.js";
import type { Run } from "../driver/run.js";
import type { RunEventBody } from "../engine/events.js";
import { isRevision } from "../engine/kinds.js";
import { type EngineState, recordOf } from "../engine/state.js";
import { describeRun } from "../history/view.js";
import { publicationOf } from "../history/waiting.js";
import { revisionId, revisionTask } from "../plan/revisions.js";
import { lastPull, type Remote } from "./remote.js";

export type FeedbackTaken = Extract<RunEventBody, { type: "feedback-taken" }>;

/** The run's tasks, with a fix for each new piece of feedback on its pull request. `undefined` if there is none. */
export async function planRevision(
  context: Context,
  state: EngineState,
  remote: Remote,
): Promise<FeedbackTaken | undefined> {
  const { spec, progress } = state;
  const publication = await publicationOf(context.repo, state);
  const { forge } = remote;
  const last = await lastPull(context, spec, remote, publication);
  const pull = last?.state === "open" ? last : await forge?.findOpenPull(publication.branch ?? spec.branch);
  if (!forge || !pull) {
    throw new BmadError("no-pull-request", `Run ${spec.id} has no open pull request on GitHub or Gitea.`, {
      hint:
        last?.state === "merged"
          ? "It is merged: clear up with `bmad-swarm discard`."
          : "Open one with `bmad-swarm resume --pr`.",
      kind: "not-found",
    });
  }
  refuseUnfinished(state);

  const { answered = [] } = publication;
  const taken = Object.values(state.feedback ?? {}).flatMap(({ keys }) => keys);
  const { feedback, passedOver } = await loadFeedback(forge, pull, [...answered, ...taken]);
  for (const [why, text] of Object.entries(PASSED_OVER)) {
    const authors = passedOver.filter((each) => each.why === why).map(({ author }) => author);
    if (authors.length > 0) context.onNotice?.(`Passed over the comments of ${listSome(authors)}: ${text}`);
  }
  if (feedback.length === 0) {
    context.onNotice?.(`${pull.url} has no new comment or failed check.`);
    return undefined;
  }
  // A fix that failed and said so has had its turn, and would otherwise fail the run for ever.
  const isSpent = ({ id }: PlanTask): boolean =>
    progress[id] === "failed" && answered.includes(state.feedback?.[id]?.keys[0] ?? "");
  return {
    type: "feedback-taken",
    tasks: [
      ...state.tasks.filter((task) => !isSpent(task)),
      ...feedback.map((each) => revisionTask(each, spec.settings.requireReview)),
    ],
    feedback: Object.fromEntries(feedback.map((each) => [revisionId(each), each])),
  };
}

const PASSED_OVER = {
  "cannot-write": "they cannot write to the repository.",
  unknown: "the forge would not tell this token whether they can write to the repository.",
};

/** `revise` must not pay for stories that nobody asked it to build. */
function refuseUnfinished(state: EngineState): void {
  const { tasks } = describeRun(state, { alive: false });
  if (!tasks.some((task) => task.state === "ready" && !isRevision(task))) return;
  throw new BmadError("run-unfinished", `Run ${state.spec.id} has work left that is not the review's.`, {
    hint: "Finish it with `bmad-swarm resume --pr` first.",
    kind: "conflict",
  });
}

/** Answers each piece of feedback whose fix has ended, once. Call it after the push, so that the commit is there. */
export async function answerFeedback(run: Run, forge: Forge, pull: Pull): Promise<void> {
  const due = (answered: readonly string[]): { feedback: Feedback; outcome: Resolution }[] =>
    Object.entries(run.state.feedback ?? {}).flatMap(([task, given]) => {
      const outcome = outcomeOf(run.state, task);
      // A fix that failed can pass at a retry, and that is news.
      const keys = [...given.keys, ...(run.state.progress[task] === "done" ? [`${given.keys[0]}-done`] : [])];
      return outcome && keys.some((key) => !answered.includes(key)) ? { feedback: { ...given, keys }, outcome } : [];
    });
  const known = run.state.publication?.answered ?? [];
  if (due(known).length === 0) return;
  // We may have been stopped between posting an answer and recording it.
  let answered = [...new Set([...known, ...(await loadAnswered(forge, pull))])];
  await run.record({ type: "published", publication: { answered } });
  for (const { feedback, outcome } of due(answered)) {
    await forge.reply(pull.number, renderAnswer(feedback, outcome), feedback.thread);
    answered = [...answered, ...feedback.keys];
    await run.record({ type: "published", publication: { answered } });
  }
}

function outcomeOf(state: EngineState, task: string): Resolution | undefined {
  const { facts, setbacks } = recordOf(state, task);
  if (state.progress[task] === "failed") {
    return { unchanged: `No fix passed the gates. ${setbacks.at(-1)?.reason ?? ""}` };
  }
  if (state.progress[task] !== "done") return undefined;
  return facts.landing && facts.paths?.length !== 0
    ? { commit: facts.landing }
    : { unchanged: facts.notes || "The developer gave no reason." };
}
