// `revise`: one round of a pull request's review or, with `watch`, round after round until it is merged or closed.
import { setTimeout as sleep } from "node:timers/promises";
import { tryLock } from "@bmad/artifact-store";
import { BmadError, describeError, isBmadError } from "@bmad/core";
import { type Checks, type Feedback, type Forge, type Pull, RateLimit } from "@bmad/forge";
import { fetchBranch, fetchPullHead, isAncestor } from "@bmad/git";
import { lastPull } from "../delivery/pull-request.js";
import { connectRemote, type Remote } from "../delivery/remote.js";
import { describeChecks, isBlind, ReviewReader } from "../delivery/review-reader.js";
import { answersDue, handledKeys, isRevising, mayTakeRound, planRevision } from "../delivery/revise.js";
import { withBase } from "../driver/base.js";
import type { EngineState } from "../engine/state.js";
import { findRun, loadRun, viewRun } from "../history/runs.js";
import type { RunView } from "../history/view.js";
import { publicationOf } from "../history/waiting.js";
import { lockPath } from "../paths.js";
import { shortHash } from "../repo.js";
import type { Runner } from "../runner.js";
import { refuseSuperseded } from "./control.js";
import { continueRun, type ResumeOptions } from "./run.js";

export interface ReviseOptions extends Omit<ResumeOptions, "pr" | "merge" | "retry"> {
  /** Follow the pull request until it is merged or closed. */
  watch?: boolean | undefined;
}

/** The wait between two looks grows while nothing happens. At its longest, a watch makes about 500 requests an hour. */
const POLL = { firstMs: 1000, growth: 1.5, longestMs: 60_000 };
const DEFAULT_MAX_ROUNDS = 5;
/** Errors that go away by themselves, so a watch waits and tries again. */
const TRANSIENT = ["forge-down", "forge-rate-limit", "remote-unreachable", "run-in-progress"];
/** What someone has pushed causes these, and their next push may mend them. */
const NEEDS_A_PUSH = ["branches-conflict", "merged-tests-fail", "remote-rewritten"];

/** Fixes and answers what is new on a run's pull request. It never merges. */
export async function reviseRun(runner: Runner, options: ReviseOptions): Promise<RunView> {
  const state = await loadRun(runner.repo, options);
  const { branch, id } = state.spec;
  await refuseSuperseded(runner.repo, state);
  const remote = await connectRemote(runner, state.spec, { ...options, branch, takesHead: false });
  if (!remote.forge) throw noPullRequest(id);
  const lock = await tryLock(lockPath(runner.repo, `revise-${shortHash(branch)}`));
  if (!lock) {
    throw new BmadError("revise-in-progress", `Another \`revise\` is following the pull request of run ${id}.`, {
      hint: "It acts on the review by itself. Stop it with Ctrl-C where it runs.",
      kind: "conflict",
    });
  }
  try {
    const follower = new Follower(runner, { ...remote, forge: remote.forge, updateOnly: true }, options, state);
    return await follower.follow();
  } finally {
    await lock.release();
  }
}

/** All that must outlive the process is in the journal or on the pull request, so a new one goes on where this was. */
class Follower {
  readonly #runner: Runner;
  readonly #remote: Remote & { forge: Forge };
  readonly #options: ReviseOptions;
  readonly #reader: ReviewReader;
  readonly #said = new Set<string>();
  #state: EngineState;
  /** The inputs of the last round. A round with the same inputs would end the same way, so it is skipped. */
  #tried: string | undefined;
  #waitMs = POLL.firstMs;

  constructor(runner: Runner, remote: Remote & { forge: Forge }, options: ReviseOptions, state: EngineState) {
    this.#runner = runner;
    this.#remote = remote;
    this.#options = options;
    this.#state = state;
    const onNotice = (text: string): void => void this.#say(text);
    this.#reader = new ReviewReader({ ...runner, onNotice }, remote.forge, options.watch === true);
  }

  async follow(): Promise<RunView> {
    const { signal } = this.#runner;
    while (!signal?.aborted) {
      let limitMs = 0;
      try {
        const view = await this.#look();
        if (view) return view;
      } catch (error) {
        if (signal?.aborted) break;
        if (!this.#options.watch) throw error;
        if (!isBmadError(error) || !TRANSIENT.includes(error.code)) {
          this.#tell(`The watch has stopped. ${describeError(error)}`);
          throw error;
        }
        this.#tried = undefined;
        if (error instanceof RateLimit) limitMs = error.waitMs;
        if (error.code !== "run-in-progress") this.#tell(`${error.message} The watch waits.`, "paused");
      }
      await sleep(Math.max(this.#waitMs, limitMs), undefined, { signal }).catch(() => {});
      this.#waitMs = Math.min(this.#waitMs * POLL.growth, POLL.longestMs);
    }
    throw new BmadError("cancelled", "It has stopped following the pull request.", {
      hint: "Nothing is lost: the same command goes on.",
    });
  }

  /** Reads the pull request, and has a round if one is due. Gives the run once there is no more to follow. */
  async #look(): Promise<RunView | undefined> {
    const { watch } = this.#options;
    const state = await this.#reload();
    const publication = await publicationOf(this.#runner.repo, state);
    const pull = await lastPull({ ...state, publication }, this.#remote.forge);
    if (!pull) throw noPullRequest(state.spec.id);
    if (pull.state !== "open") return this.#conclude(pull);
    if (watch) this.#say(`Following ${pull.url} until it is merged or closed.`);

    const { feedback, checks, isHeld } = await this.#reader.read(pull, handledKeys({ ...state, publication }));
    const taken = watch ? this.#withinBound(pull, feedback) : feedback;
    const base = pull.needsBase && !isHeld ? await this.#movedBase() : undefined;
    const start = JSON.stringify([pull.head, state.tip, base, taken.map(({ keys }) => keys)]);
    const isDue = !watch || taken.length > 0 || base !== undefined || isUnfinished(state);
    const view = isDue && start !== this.#tried ? await this.#round(start, taken) : undefined;
    if (view && (isStopped(view, this.#state) || (!watch && view.pullRequest?.problem))) return view;
    if (watch) this.#report(pull, checks, isHeld || taken.length > 0);
    if (watch || isHeld) return undefined;

    if (taken.length === 0) this.#say(`${pull.url} has nothing new to act on.`);
    if (taken.length === 0 || checks.hidden.length > 0) this.#say(describeChecks(checks));
    if (isBlind(checks)) throw checksHidden(pull, checks);
    return view ?? viewRun(this.#runner.repo, state);
  }

  /** The user may have begun a later run on the branch, which has the pull request from then on. */
  async #reload(): Promise<EngineState> {
    const { id, branch } = this.#state.spec;
    const latest = await findRun(this.#runner.repo, ({ spec }) => spec.branch === branch);
    if (!latest || latest.discarded) {
      throw new BmadError("run-discarded", `Run ${id} has been discarded.`, { hint: "There is nothing to revise." });
    }
    this.#state = latest;
    return latest;
  }

  #withinBound({ url }: Pull, feedback: Feedback[]): Feedback[] {
    const maxRounds = this.#runner.forge?.maxRounds ?? DEFAULT_MAX_ROUNDS;
    if (feedback.length === 0 || mayTakeRound(this.#state, feedback, maxRounds)) return feedback;
    this.#tell(
      `${url} has had as many rounds as forge.max_rounds allows, so what is new there waits for a person. Reply to it, or stop the watch and run \`bmad-swarm revise\`.`,
    );
    return [];
  }

  /** The base's tip, if the run's branch lacks it. */
  async #movedBase(): Promise<string | undefined> {
    const { git } = this.#runner.repo;
    const { target } = this.#remote;
    const tip = await fetchBranch(git, target, target.base);
    return tip === undefined || (await isAncestor(git, tip, this.#state.tip)) ? undefined : tip;
  }

  /** One fix for all of `feedback`, then the push and the answers. */
  async #round(start: string, feedback: Feedback[]): Promise<RunView | undefined> {
    const { spec, warnings: before = [] } = this.#state;
    this.#tried = start;
    try {
      const view = await withBase(this.#runner, spec, async (context) => {
        // Read again: until the lock was ours, another process may have been writing.
        const state = await this.#reload();
        const options = { ...this.#options, merge: false, retry: false };
        return continueRun(context, state, options, { remote: this.#remote, revision: planRevision(state, feedback) });
      });
      const { warnings = [] } = await this.#reload();
      const { problem } = view.pullRequest ?? {};
      if (!problem) this.#waitMs = POLL.firstMs;
      if (!this.#options.watch) return view;
      for (const text of warnings.slice(before.length)) this.#tell(text);
      if (problem && TRANSIENT.includes(problem.code)) this.#tried = undefined;
      else if (problem) this.#tell(`${problem.message}\n${problem.hint}`);
      return view;
    } catch (error) {
      if (!this.#options.watch || !isBmadError(error) || !NEEDS_A_PUSH.includes(error.code)) throw error;
      this.#tell(describeError(error));
      return undefined;
    }
  }

  /** A fix may have missed the merge. It then gets a pull request of its own, which is followed next. */
  async #conclude(pull: Pull): Promise<RunView | undefined> {
    const { watch } = this.#options;
    const mayHaveMissed = pull.state === "merged" && (await this.#mayHaveMissed(pull));
    const view = mayHaveMissed ? await this.#round(`merged ${pull.number}`, []) : undefined;
    const { number = pull.number, problem } = view?.pullRequest ?? {};
    if (watch && problem && TRANSIENT.includes(problem.code)) return undefined;
    if (view && (problem || isStopped(view, this.#state))) return view;
    if (number !== pull.number) return watch ? undefined : view;
    if (!watch) throw noPullRequest(this.#state.spec.id, pull);
    const next = pull.state === "merged" ? "Run `git pull`, and clear up with `bmad-swarm discard`." : "";
    this.#tell(`${pull.url} is ${pull.state}. ${next}`.trim());
    const ended = view ?? (await viewRun(this.#runner.repo, this.#state));
    return {
      ...ended,
      pullRequest: { ...ended.pullRequest, problem: null, state: pull.state === "merged" ? "merged" : "closed" },
    };
  }

  async #mayHaveMissed({ number }: Pull): Promise<boolean> {
    const state = this.#state;
    if (state.feedback === undefined) return false;
    if (isUnfinished(state)) return true;
    const { git } = this.#runner.repo;
    const merged = await fetchPullHead(git, this.#remote.target, number);
    return merged === undefined || !(await isAncestor(git, state.tip, merged));
  }

  /** `isInHand` if what has failed is being run again or fixed. */
  #report(pull: Pull, checks: Checks, isInHand: boolean): void {
    if (isBlind(checks)) this.#tell(describeError(checksHidden(pull, checks)));
    if (isInHand) return;
    const text = `CI on ${pull.head.slice(0, 7)}: ${describeChecks(checks)}`;
    if (checks.failed.length > 0 && checks.pending.length === 0) this.#tell(text);
    else this.#say(text);
  }

  /** Says a thing once. Gives whether it was news. */
  #say(text: string): boolean {
    if (this.#said.has(text)) return false;
    this.#said.add(text);
    this.#runner.onNotice?.(text);
    return true;
  }

  /** Also reaches a user who has walked away. */
  #tell(text: string, event: "pull-request" | "paused" = "pull-request"): void {
    if (this.#say(text)) this.#runner.onAttention?.({ event, text }, this.#state);
  }
}

/** Whether an earlier round was cut off before its end, its push or its answers. */
function isUnfinished(state: EngineState): boolean {
  const { pushed, problem, answered = [] } = state.publication ?? {};
  return !state.end || isRevising(state) || !!problem || pushed !== state.tip || answersDue(state, answered).length > 0;
}

/** Whether the run cannot go on without the user: its budget is spent, it waits for a decision, or it broke off. */
function isStopped({ status }: RunView, state: EngineState): boolean {
  return status === "waiting" || status === "cancelled" || isRevising(state);
}

function checksHidden({ url }: Pull, { hidden }: Checks): BmadError {
  return new BmadError(
    "checks-hidden",
    `Whether CI passes on ${url} is not known: the token may not read ${hidden.join(" or ")}.`,
    {
      hint: "Let it read Actions and Commit statuses. Comments are acted on all the same.",
    },
  );
}

function noPullRequest(run: string, last?: Pull): BmadError {
  return new BmadError("no-pull-request", `Run ${run} has no open pull request on GitHub or Gitea.`, {
    hint:
      last?.state === "merged"
        ? "It is merged: run `git pull`, and clear up with `bmad-swarm discard`."
        : "Open one with `bmad-swarm resume --pr`.",
    kind: "not-found",
  });
}
