import type { PlanTask } from "@bmad/planner";
import type { Run } from "./run.js";
import type { Answer, Decision } from "./state/events.js";
import { openDecisions, turnKey } from "./state/state.js";
import { loadAnswer, postAnswer } from "./store/inbox.js";

/** Brings the user's answers into a run, whether they come from a prompt or from another process. */
export class Decisions {
  readonly #run: Run;
  readonly #onAnswer: () => void;
  readonly #asked = new Set<string>();
  #prompt: { id: string; abort: AbortController } | undefined;

  constructor(run: Run, onAnswer: () => void) {
    this.#run = run;
    this.#onAnswer = onAnswer;
  }

  get isAsking(): boolean {
    return this.#prompt !== undefined;
  }

  /** Acts on the answers that have arrived, and puts the next open decision to the user. */
  async collect(busy: ReadonlySet<string>): Promise<void> {
    const run = this.#run;
    for (const decision of openDecisions(run.state).filter(({ id }) => !busy.has(id))) {
      const answer = await loadAnswer(run.site, run.state, decision.id);
      const task = run.state.tasks.find(({ id }) => id === decision.id);
      if (answer && task) await this.#apply(task, answer);
      else this.#ask(decision);
    }
  }

  close(): void {
    this.#prompt?.abort.abort();
  }

  #ask(decision: Decision): void {
    const { runner, site, state } = this.#run;
    const key = turnKey(state, decision.id);
    if (!runner.ask || this.#prompt || this.#asked.has(key)) return;
    this.#asked.add(key);
    this.#prompt = { id: decision.id, abort: new AbortController() };
    void runner
      .ask(decision, this.#prompt.abort.signal)
      .then((answer) => answer && postAnswer(site, state, decision.id, answer))
      // The decision stays open, and the run ends as waiting for it.
      .catch(() => {})
      .finally(() => {
        this.#prompt = undefined;
        this.#onAnswer();
      });
  }

  async #apply(task: PlanTask, answer: Answer): Promise<void> {
    const run = this.#run;
    if (this.#prompt?.id === task.id) this.close();
    const made = { type: "decision-made", task: task.id, answer } as const;
    const author = run.state.tasks.find(({ id }) => id === task.blockedBy[0]);
    if (task.kind !== "approval" || answer.type !== "feedback" || !author) return run.record(made);

    const { lent = "" } = run.recordOf(task).facts;
    const edits = await run.worker.salvage(task.id, lent);
    const facts = {
      ...edits,
      original: run.recordOf(author).facts.original,
      revising: true,
      feedback: `The user read it, and says:\n\n${answer.text}`,
    };
    // Written together, so that no stop can leave the approval answered and its document not sent back.
    await Promise.all([
      run.record({ type: "task-reopened", task: author.id, afresh: true, facts }),
      run.record(made),
      run.record({ type: "task-reopened", task: task.id, afresh: true, facts: {} }),
    ]);
    await run.worker.release(task.id);
  }
}
