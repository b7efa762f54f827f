// A round of a review: what it takes on, and how it is answered.
import { BmadError } from "@bmad/core";
import { answeredIn, type Feedback, type Forge, loadDiscussion, type Resolution, renderAnswer } from "@bmad/forge";
import type { PlanTask } from "@bmad/planner";
import type { Run } from "../driver/run.js";
import type { RunEventBody } from "../engine/events.js";
import { isRevision } from "../engine/kinds.js";
import { type EngineState, type RunState, recordOf } from "../engine/state.js";
import { describeRun } from "../history/view.js";
import { answerToPoint, revisionTask, roundsOf } from "../plan/revisions.js";

export type FeedbackTaken = Extract<RunEventBody, { type: "feedback-taken" }>;

/**
 * Times `maxRounds`, the cap on all rounds. A bot with write access looks like a person, and could otherwise go on for
 * ever.
 */
const ROUNDS_IN_ALL = 4;

/** The keys of all that the run has taken on or answered. */
export function handledKeys(state: RunState): string[] {
  return [...(state.publication?.answered ?? []), ...[...roundsOf(state).values()].flat().flatMap(({ keys }) => keys)];
}

/** Whether a watch may pay for `feedback`: for `maxRounds` in a row that no person asked for, and a multiple in all. */
export function mayTakeRound(state: RunState, feedback: readonly Feedback[], maxRounds: number): boolean {
  const rounds = [...roundsOf(state).values(), feedback];
  const sincePerson = rounds.length - 1 - rounds.findLastIndex((round) => round.some(({ byPerson }) => byPerson));
  return sincePerson <= maxRounds && rounds.length <= maxRounds * ROUNDS_IN_ALL;
}

/** The run's tasks, with one fix for all of `feedback` that it has not taken on. `undefined` if that is none. */
export function planRevision(state: EngineState, feedback: readonly Feedback[]): FeedbackTaken | undefined {
  refuseUnfinished(state);
  const { answered = [] } = state.publication ?? {};
  const handled = handledKeys(state);
  const round = feedback.filter(({ keys }) => keys.some((key) => !handled.includes(key)));
  if (round.length === 0) return undefined;
  // A fix whose failure has been reported on the pull request is dropped, or it would fail the run for ever.
  const isSpent = ({ id }: PlanTask): boolean =>
    state.progress[id] === "failed" &&
    (roundsOf(state)
      .get(id)
      ?.every(({ keys }) => answered.includes(keys[0] ?? "")) ??
      false);
  const task = revisionTask(round, state.spec.settings.requireReview);
  return {
    type: "feedback-taken",
    tasks: [...state.tasks.filter((each) => !isSpent(each)), task],
    feedback: { [task.id]: round },
  };
}

/** `revise` must not pay for stories that nobody asked it to build. */
function refuseUnfinished(state: EngineState): void {
  const { tasks } = describeRun(state, { alive: false });
  if (!tasks.some((task) => task.state === "ready" && !isRevision(task))) return;
  throw new BmadError("run-unfinished", `Run ${state.spec.id} has work left that is not the review's.`, {
    hint: "Finish it with `bmad-swarm resume --pr` first.",
    kind: "conflict",
  });
}

/** Whether a fix that the run has taken on has yet to end. */
export function isRevising({ tasks, progress }: RunState): boolean {
  return tasks.some((task) => isRevision(task) && progress[task.id] !== "done" && progress[task.id] !== "failed");
}

/** The feedback whose fix has ended, and that has no reply about the result yet. */
export function answersDue(
  state: RunState,
  answered: readonly string[],
): { feedback: Feedback; outcome: Resolution }[] {
  return [...roundsOf(state)].flatMap(([task, round]) =>
    round.flatMap((given, index) => {
      const outcome = outcomeOf(state, task, round.length > 1 ? index : undefined);
      // A failed fix may pass at a retry, which then gets a second reply.
      const keys = [...given.keys, ...(state.progress[task] === "done" ? [`${given.keys[0]}-done`] : [])];
      return outcome && keys.some((key) => !answered.includes(key)) ? { feedback: { ...given, keys }, outcome } : [];
    }),
  );
}

/** Answers each piece of feedback once, on the pull request that it came from. Call it after the push. */
export async function answerFeedback(run: Run, forge: Forge, number: number): Promise<void> {
  let answered = run.state.publication?.answered ?? [];
  const pulls = new Set(answersDue(run.state, answered).map(({ feedback }) => feedback.pull ?? number));
  for (const pull of pulls) {
    // We may have been stopped between posting an answer and recording it.
    const posted = answeredIn(await loadDiscussion(forge, pull, run.context.forge?.trusted ?? []));
    answered = [...new Set([...answered, ...posted])];
    await run.record({ type: "published", publication: { answered } });
  }
  for (const { feedback, outcome } of answersDue(run.state, answered)) {
    await forge.reply(feedback.pull ?? number, renderAnswer(feedback, outcome), feedback.thread);
    answered = [...answered, ...feedback.keys];
    await run.record({ type: "published", publication: { answered } });
  }
}

/** `point` is the feedback's place in a round of several. */
function outcomeOf(state: RunState, task: string, point: number | undefined): Resolution | undefined {
  const { landing, results, account, setbacks } = recordOf(state, task);
  if (state.progress[task] === "failed") {
    return { unchanged: `No fix passed the gates. ${setbacks.at(-1)?.reason ?? ""}` };
  }
  if (state.progress[task] !== "done") return undefined;
  const said = point === undefined ? undefined : answerToPoint(account?.notes ?? "", point);
  return landing && results.check?.facts.paths?.length !== 0
    ? { commit: landing, shared: said }
    : { unchanged: (said ?? account?.notes) || "The developer gave no reason." };
}
