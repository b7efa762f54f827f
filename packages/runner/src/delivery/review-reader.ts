import { listSome } from "@bmad/core";
import {
  answeredIn,
  type Checks,
  checkKey,
  deriveFeedback,
  type FailedCheck,
  type Feedback,
  type Forge,
  loadCheckFeedback,
  loadDiscussion,
  type Pull,
} from "@bmad/forge";
import type { Runner } from "../runner.js";

export interface ReviewReading {
  /** What to act on now. */
  feedback: Feedback[];
  checks: Checks;
  /** CI has failed and is not yet final, so all feedback waits for it. */
  isHeld: boolean;
}

/** A check may stay pending for good, as one that waits for a signature does. */
const PATIENCE_MS = 30 * 60_000;

const PASSED_OVER = {
  bot: "to have a bot's comments acted on, name it in `forge.trusted`, or reply to one.",
  "cannot-write": "they cannot write to the repository.",
  unknown:
    "the forge would not tell this token whether they can write. If they are to count, name them in `forge.trusted`.",
};

/** Reads a pull request's comments and checks, and has a failed job run again before it counts. */
export class ReviewReader {
  readonly #runner: Runner;
  readonly #forge: Forge;
  /** Whether a failure also waits for the commit's other checks, which may fail by the same fault. */
  readonly #waitsForAll: boolean;
  #commit = { head: "", heldSince: Infinity, reruns: new Map<number, boolean>() };

  constructor(runner: Runner, forge: Forge, waitsForAll: boolean) {
    this.#runner = runner;
    this.#forge = forge;
    this.#waitsForAll = waitsForAll;
  }

  /** `handled` are the keys to leave out. */
  async read(pull: Pull, handled: readonly string[]): Promise<ReviewReading> {
    const discussion = await loadDiscussion(this.#forge, pull.number, this.#runner.forge?.trusted ?? []);
    const { feedback, passedOver } = deriveFeedback(discussion, handled);
    for (const [why, text] of Object.entries(PASSED_OVER)) {
      const authors = passedOver.filter((each) => each.why === why).map(({ author }) => author);
      if (authors.length > 0) this.#runner.onNotice?.(`Passed over the comments of ${listSome(authors)}: ${text}`);
    }
    const checks = await this.#forge.listChecks(pull.head);
    const done = new Set([...handled, ...answeredIn(discussion)]);
    const failed = checks.failed.filter((check) => !done.has(checkKey(pull, check)));
    if (await this.#holds(pull, failed, checks.pending.length > 0)) return { feedback: [], checks, isHeld: true };
    if (failed.length > 0) feedback.push(await loadCheckFeedback(pull, failed));
    return { feedback: feedback.map((each) => ({ ...each, pull: pull.number })), checks, isHeld: false };
  }

  async #holds({ head }: Pull, failed: FailedCheck[], isPending: boolean): Promise<boolean> {
    if (this.#commit.head !== head) this.#commit = { head, heldSince: Infinity, reruns: new Map() };
    const { reruns } = this.#commit;
    for (const { rerunId } of failed) {
      if (rerunId === undefined || reruns.has(rerunId)) continue;
      const names = listSome(failed.filter((each) => each.rerunId === rerunId).map(({ name }) => name));
      reruns.set(rerunId, await this.#forge.rerun(rerunId));
      this.#runner.onNotice?.(
        reruns.get(rerunId)
          ? `${names} failed on ${head.slice(0, 7)}. Waiting for a second try, before an agent is paid.`
          : `${names} could not be run again, which takes a token that may write Actions.`,
      );
    }
    // For a moment after it is asked to run again, a workflow still shows its first attempt.
    const isStarting = failed.some(({ rerunId = 0 }) => reruns.get(rerunId));
    const awaitsPending = [...reruns.values()].includes(true) || (this.#waitsForAll && failed.length > 0);
    if (!isStarting && !(isPending && awaitsPending)) return false;
    const now = this.#runner.repo.now().getTime();
    this.#commit.heldSince = Math.min(this.#commit.heldSince, now);
    return now - this.#commit.heldSince < PATIENCE_MS;
  }
}

/** What is known of CI. It never says that all has passed, since a check may not have begun. */
export function describeChecks({ failed, pending, inconclusive, hidden }: Checks): string {
  return [
    failed.length > 0 && `Failed: ${listSome(failed.map(({ name }) => name))}.`,
    pending.length > 0 && `Not finished: ${listSome(pending)}.`,
    inconclusive.length > 0 && `Ended with no result: ${listSome(inconclusive)}.`,
    failed.length === 0 && hidden.length === 0 && "No check has failed so far.",
    hidden.length > 0 && `The token may not read ${hidden.join(" or ")}, so a failure there is not seen.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Whether the token cannot tell if CI passes. It must read commit statuses, and either Actions or check runs. */
export function isBlind({ hidden }: Checks): boolean {
  return hidden.includes("commit statuses") || hidden.length > 1;
}
