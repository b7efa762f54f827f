import type { Journal } from "@bmad/artifact-store";
import { describeError } from "@bmad/core";
import type { Halt, RunEvent, RunEventBody, Step } from "../engine/events.js";
import { reduce } from "../engine/reduce.js";
import type { RunSpec } from "../engine/spec.js";
import { type EngineState, recordOf } from "../engine/state.js";
import { jobSettings } from "../executor/jobs.js";
import type { PlanStore } from "../plan/store.js";
import type { Repo } from "../repo.js";
import { advanceBranch } from "./branch.js";
import type { Context, JobScope } from "./context.js";

/** A run that this process is in charge of. It is the one writer of the journal and of the branch. */
export class Run {
  readonly context: Context;
  readonly repo: Repo;
  readonly plan: PlanStore;
  readonly #journal: Journal<RunEvent>;
  #state: EngineState;

  constructor(context: Context, journal: Journal<RunEvent>, state: EngineState, plan: PlanStore) {
    this.context = context;
    this.repo = context.repo;
    this.plan = plan;
    this.#journal = journal;
    this.#state = state;
  }

  get state(): EngineState {
    return this.#state;
  }

  get spec(): RunSpec {
    return this.#state.spec;
  }

  /** The state has the events at once. Resolves when they are on disk, and have been reported. */
  async record(...bodies: RunEventBody[]): Promise<void> {
    const at = this.repo.now().toISOString();
    const written = bodies.map(async (body) => {
      // Through JSON, so that this process holds exactly the state that the journal gives to any other.
      const event = JSON.parse(JSON.stringify({ ...body, at })) as RunEvent;
      const state = reduce(this.#state, [event]);
      this.#state = state;
      await this.#journal.append(event);
      this.context.onEvent?.(event, state);
    });
    await Promise.all(written);
  }

  /** Records without waiting. If that fails, the run stops. */
  note(...bodies: RunEventBody[]): void {
    this.record(...bodies).catch((error: unknown) => this.fail(error));
  }

  stop(halt: Halt): void {
    // A write error is not lost here: every later write fails too, and the run's last event reports it.
    if (!this.#state.halt || this.#state.halt.gentle) this.record({ type: "halted", halt }).catch(() => {});
  }

  fail(error: unknown): void {
    this.stop({ status: "failed", reason: describeError(error) });
  }

  /** For a commit that does not come through the queue. */
  async moveBranch(to: string): Promise<void> {
    if (to === this.#state.tip) return;
    await advanceBranch(this, to, this.#state.tip);
    await this.record({ type: "branch-moved", tip: to });
    await this.plan.reload(to);
  }

  /** `task` may also be a name for work of the run's own, such as `catch-up`. */
  scope(task: string, step: Step, signal: AbortSignal = this.context.signal ?? new AbortController().signal): JobScope {
    const { id: run, settings } = this.spec;
    const log = { task, step, attempt: recordOf(this.#state, task).attempt };
    return {
      job: { run, log, ...jobSettings(settings) },
      watch: {
        signal,
        onProcess: (process) => this.note({ type: "process-started", task, process }),
        onUsage: (call, usage) => {
          if (usage.costUsd + usage.inputTokens + usage.outputTokens > 0) {
            this.note({ type: "spent", task, call, usage });
          }
        },
      },
    };
  }
}
