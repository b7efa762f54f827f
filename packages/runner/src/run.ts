import { setMaxListeners } from "node:events";
import { join } from "node:path";
import type { Journal, StoredPlan } from "@bmad/artifact-store";
import type { PlanTask } from "@bmad/planner";
import pLimit from "p-limit";
import type { Crew, Playbook } from "./crew.js";
import { Draft } from "./drafts.js";
import { filesAt, loadPlanFor, readFrom } from "./plans.js";
import type { Site } from "./site.js";
import type { Answer, Decision, RunEvent, RunEventBody, RunOutcome } from "./state/events.js";
import type { RunSpec, Settings } from "./state/spec.js";
import { type RunState, recordOf, reduceRun, type TaskRecord, totalUsage } from "./state/state.js";
import type { Watch, Worker } from "./worker/jobs.js";

/** What a caller can plug into a run. */
export interface RunControls {
  /** Called for each event once it is in the journal, with the state after it. */
  onEvent?: ((event: RunEvent, state: RunState) => void) | undefined;
  /** Called before a long step that comes before the run has a journal. */
  onNotice?: ((text: string) => void) | undefined;
  /** Cancels the run. */
  signal?: AbortSignal | undefined;
  /** Puts a decision to the user. Without this, or with no answer, the run ends as `waiting`. */
  ask?: ((decision: Decision, signal: AbortSignal) => Promise<Answer | undefined>) | undefined;
}

export interface Runner extends RunControls {
  site: Site;
  crew: Crew;
  playbook: Playbook;
}

export interface Halt {
  status: Exclude<RunOutcome, "done">;
  reason: string;
}

/** The plan as the run's branch holds it. */
export interface BranchPlan extends StoredPlan {
  sprintText: string | undefined;
}

export async function loadBranchPlan(site: Site, spec: RunSpec, commit: string): Promise<BranchPlan> {
  const files = await filesAt(site, commit);
  const stored = await loadPlanFor(files, spec);
  return { ...stored, sprintText: spec.stream ? undefined : await readFrom(files, stored.layout.sprintStatus) };
}

interface Parts {
  runner: Runner;
  worker: Worker;
  journal: Journal<RunEvent>;
  state: RunState;
  tip: string;
  plan: BranchPlan;
}

/** A run that this process is in charge of. */
export class Run {
  readonly runner: Runner;
  readonly site: Site;
  readonly worker: Worker;
  /** Whatever moves the branch goes through here, one at a time. */
  readonly queue = pLimit(1);
  state: RunState;
  /** The commit that the run's branch is at. */
  tip: string;
  plan: BranchPlan;
  /** Once set, no task starts and no agent is called. */
  halt: Halt | undefined;
  readonly #journal: Journal<RunEvent>;
  readonly #abort = new AbortController();

  constructor({ runner, worker, journal, state, tip, plan }: Parts) {
    this.runner = runner;
    this.site = runner.site;
    this.worker = worker;
    this.#journal = journal;
    this.state = state;
    this.tip = tip;
    this.plan = plan;
    setMaxListeners(0, this.signal);
  }

  get spec(): RunSpec {
    return this.state.spec;
  }

  get settings(): Settings {
    return this.spec.settings;
  }

  /** Aborted when what is under way must stop too. */
  get signal(): AbortSignal {
    return this.#abort.signal;
  }

  get costUsd(): number {
    return totalUsage(Object.values(this.state.records)).costUsd;
  }

  recordOf(task: PlanTask): TaskRecord {
    return recordOf(this.state, task.id);
  }

  /** Resolves once the event is on disk, and has been reported. */
  async record(body: RunEventBody): Promise<void> {
    // Through JSON, so that this process holds exactly the state that the journal gives to any other.
    const event = JSON.parse(JSON.stringify({ ...body, at: this.site.now().toISOString() })) as RunEvent;
    const state = reduceRun(this.state, [event]);
    this.state = state;
    await this.#journal.append(event);
    this.runner.onEvent?.(event, state);
  }

  /** Starts nothing new, and lets what is under way finish. */
  windDown(halt: Halt): void {
    this.halt ??= halt;
  }

  /** Stops everything now. */
  stop(halt: Halt): void {
    if (!this.signal.aborted) this.halt = halt;
    this.#abort.abort();
  }

  watch(task: string): Watch {
    // A journal that fails stays failed, so the next awaited event reports it.
    const note = (event: RunEventBody): void => void this.record(event).catch(() => {});
    return {
      signal: this.signal,
      onProcess: (process) => note({ type: "process-started", task, process }),
      onUsage: (call, usage) => {
        if (usage.costUsd + usage.inputTokens + usage.outputTokens > 0) note({ type: "spent", task, call, usage });
      },
    };
  }

  async reloadPlan(): Promise<void> {
    this.plan = await loadBranchPlan(this.site, this.spec, this.tip);
  }

  /** Where the task writes a stream's plan. A plan in the repository needs none. */
  draftOf(task: PlanTask): Draft | undefined {
    const { stream, id } = this.spec;
    return stream && new Draft(join(this.site.scratch, id, `${encodeURIComponent(task.id)}.draft`), stream.planRoot);
  }
}
