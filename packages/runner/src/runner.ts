import type { ForgeSettings } from "@bmad/forge";
import type { CommitRules, Environment } from "@bmad/git";
import type { Launcher } from "@bmad/runtimes";
import type { Crew, Playbook } from "./crew.js";
import type { Answer, Decision, RunEvent } from "./engine/events.js";
import type { RunState } from "./engine/state.js";
import type { Executor } from "./executor/jobs.js";
import type { ExecutorOptions } from "./executor/local-executor.js";
import type { Attention } from "./history/attention.js";
import type { Repo } from "./repo.js";

/** What a caller can plug into a run. */
export interface RunControls {
  /** Called for each event once it is in the journal, with the state after it. */
  onEvent?: ((event: RunEvent, state: RunState) => void) | undefined;
  /** Called with what the user should know before the run has a journal, or beside it. */
  onNotice?: ((text: string) => void) | undefined;
  /** Cancels the run. */
  signal?: AbortSignal | undefined;
  /** Puts a decision to the user. Without this, or with no answer, the run ends as `waiting`. */
  ask?: ((decision: Decision, signal: AbortSignal) => Promise<Answer | undefined>) | undefined;
  /** Shows the user a text before a run begins, and asks yes or no. Without this, the answer is no. */
  confirm?: ((text: string, question: string) => Promise<boolean>) | undefined;
}

interface ReviewSettings {
  /** Whose comments count, beside those of people who can write. */
  trusted?: string[] | undefined;
  /** How many rounds in a row a watch pays for that no person asked for. */
  maxRounds?: number | undefined;
}

export interface Runner extends RunControls {
  repo: Repo;
  crew: Crew;
  playbook: Playbook;
  /** Not frozen with a run's settings, so that a rule that stopped the run can be corrected. */
  commits?: (CommitRules & { message?: string | undefined }) | undefined;
  /** `env` holds the token, which the repo's does not. */
  forge?: (ForgeSettings & ReviewSettings & { env: Environment }) | undefined;
  /** Called with what a user who has walked away would want to hear of, and no event tells. */
  onAttention?: ((attention: Attention, state: RunState) => void) | undefined;
  /** Starts every agent and command. The default starts them as they are. */
  launcher?: Launcher | undefined;
  /** The default is `openLocalExecutor`. */
  openExecutor?: ((options: ExecutorOptions) => Promise<Executor>) | undefined;
}
