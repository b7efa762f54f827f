import { BmadError } from "@bmad/core";
import type { Context } from "../driver/context.js";
import { keepWork } from "../driver/kept-work.js";
import { collectEdits } from "../driver/lending.js";
import { clearRunFolder, openRun } from "../driver/recover.js";
import type { Answer, Decision } from "../engine/events.js";
import type { EngineState } from "../engine/state.js";
import { unfinishedTasks } from "../engine/state.js";
import { releaseWork } from "../executor/refs.js";
import { loadDecisionDocument } from "../history/decision-document.js";
import { postAnswer } from "../history/inbox.js";
import { findRun, loadRun, type RunChoice, viewRun } from "../history/runs.js";
import type { RunView } from "../history/view.js";
import type { Repo } from "../repo.js";

export async function refuseSuperseded(repo: Repo, { spec }: EngineState): Promise<void> {
  const later = await findRun(repo, (other) => other.spec.branch === spec.branch);
  if (!later || later.spec.id === spec.id) return;
  throw new BmadError("run-superseded", `Run ${later.spec.id} has gone on from run ${spec.id}.`, {
    hint: `Name that one, as in \`bmad-swarm resume ${later.spec.id}\`.`,
    kind: "conflict",
  });
}

/** Clears up for good after a run that nobody will resume. */
export async function retire(
  context: Context,
  state: EngineState,
  reason = "A later run went on from it.",
): Promise<void> {
  if (state.end?.status === "done") return;
  await openRun(context, state, async (run) => {
    for (const { id } of unfinishedTasks(state)) {
      const edits = await collectEdits(run.repo, run.state, id);
      if (edits) await keepWork(run, id, edits);
    }
    if (!state.end || state.end.status === "waiting") {
      await run.record({ type: "run-ended", status: "cancelled", reason });
    }
    await releaseWork(run.repo.git, run.spec.id);
    await clearRunFolder(run);
  });
}

export interface DecideOptions extends RunChoice {
  /** May be left out while only one is open. */
  decision?: string | undefined;
  answer: Answer;
}

/** Leaves an answer for the run. One that is under way takes it up at once, and any other when it is resumed. */
export async function decideRun(repo: Repo, options: DecideOptions): Promise<{ run: RunView; decision: Decision }> {
  const state = await loadRun(repo, options);
  const decision = chooseDecision(await viewRun(repo, state), options.decision);
  await postAnswer(repo, state, decision.id, await bindToText(decision, resolveChoice(decision, options.answer)));
  return { run: await viewRun(repo, state), decision };
}

/** An approval is of the text as it is now, which must be the one that was shown. */
async function bindToText(decision: Decision, answer: Answer): Promise<Answer> {
  const now = answer.type === "approve" && (await loadDecisionDocument(decision));
  if (!now) return answer;
  if ((answer.shown ?? now.digest) === now.digest) return { ...answer, shown: now.digest };
  throw new BmadError("document-changed", "The document has changed since it was shown.", {
    hint: "Read it as it is now, and approve it again.",
    kind: "conflict",
  });
}

function chooseDecision({ id: run, decisions }: RunView, id: string | undefined): Decision {
  const matches = decisions.filter((decision) => id === undefined || decision.id === id);
  if (matches[0] && matches.length === 1) return matches[0];
  if (decisions.length === 0) {
    throw new BmadError("no-decision", `Run ${run} waits for no decision.`, {
      hint: "`bmad-swarm resume` goes on with it.",
      kind: "not-found",
    });
  }
  const message =
    id === undefined ? `Run ${run} waits for several decisions.` : `Run ${run} has no open decision ${id}.`;
  throw new BmadError("unknown-decision", message, {
    hint: `Name one of: ${decisions.map((each) => each.id).join(", ")}.`,
    kind: "not-found",
  });
}

/** A choice may be an option's text or its number. */
function resolveChoice({ kind, options }: Decision, answer: Answer): Answer {
  if (answer.type !== "choose") return answer;
  if (kind === "approval") {
    throw new BmadError("invalid-answer", "An approval has no options.", {
      hint: "Use --approve, or --feedback to send it back.",
      kind: "usage",
    });
  }
  const numbered = options.includes(answer.choice) ? undefined : options[Number(answer.choice) - 1];
  return { type: "choose", choice: numbered ?? answer.choice };
}
