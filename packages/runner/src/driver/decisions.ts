import type { PlanTask } from "@bmad/planner";
import type { Answer, Decision } from "../engine/events.js";
import { answered } from "../engine/settle.js";
import { openDecisions, stepKey } from "../engine/state.js";
import { loadAnswer, postAnswer } from "../history/inbox.js";
import { adoptRepairs } from "./kept-work.js";
import { collectEdits } from "./lending.js";
import type { Run } from "./run.js";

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
  async collect(): Promise<void> {
    const run = this.#run;
    // Its story may have been cancelled.
    if (this.#prompt && run.state.progress[this.#prompt.id] !== "waiting") this.close();
    for (const decision of openDecisions(run.state)) {
      const answer = await loadAnswer(run.repo, run.state, decision.id);
      const task = run.state.tasks.find(({ id }) => id === decision.id);
      if (answer && task) await this.#apply(task, answer);
      else this.#ask(decision);
    }
  }

  close(): void {
    this.#prompt?.abort.abort();
  }

  #ask(decision: Decision): void {
    const { context: runner, repo, state } = this.#run;
    const key = stepKey(state, decision.id);
    if (!runner.ask || this.#prompt || this.#asked.has(key)) return;
    this.#asked.add(key);
    this.#prompt = { id: decision.id, abort: new AbortController() };
    void runner
      .ask(decision, this.#prompt.abort.signal)
      .then((answer) => answer && postAnswer(repo, state, decision.id, answer))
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
    const edits = answer.type === "feedback" ? await collectEdits(run.repo, run.state, task.id) : undefined;
    await adoptRepairs(run, task);
    await run.record(...answered(run.state, task, answer, edits));
  }
}
