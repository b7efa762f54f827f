import { failedTests } from "@bmad/proof";
import type { CommandRequest, CommandResult } from "../executor/jobs.js";

/** A result can hold megabytes of reports, and only recent commits are built on. */
const KEPT = 64;

/** The best result of each command on recent commits, so that no gate need run one again to compare with it. */
export class Passes {
  readonly #byCommit = new Map<string, Map<string, CommandResult>>();

  add(request: CommandRequest, result: CommandResult): void {
    const ranToItsEnd = result.exitCode !== null && !result.timedOut && !result.inSetup;
    if (!ranToItsEnd || request.overlay) return;
    const results = this.#byCommit.get(request.commit) ?? new Map<string, CommandResult>();
    this.#keep(request.commit, results.set(nameOf(request), better(results.get(nameOf(request)), result)));
  }

  get(request: CommandRequest): CommandResult | undefined {
    return request.overlay ? undefined : this.#byCommit.get(request.commit)?.get(nameOf(request));
  }

  /** `commit` has the code of `original`, and only our records beside it. */
  share(original: string, commit: string): void {
    const results = this.#byCommit.get(original);
    if (results) this.#keep(commit, new Map(results));
  }

  #keep(commit: string, results: Map<string, CommandResult>): void {
    this.#byCommit.set(commit, results);
    for (const old of [...this.#byCommit.keys()].slice(0, -KEPT)) this.#byCommit.delete(old);
  }
}

/** Of two runs of one command, that in which less failed. */
export function better(earlier: CommandResult | undefined, later: CommandResult): CommandResult {
  const failures = (result: CommandResult): number =>
    failedTests(result).length || (result.failure === undefined ? 0 : Number.MAX_SAFE_INTEGER);
  return earlier && failures(earlier) < failures(later) ? earlier : later;
}

function nameOf({ setup, command, args }: CommandRequest): string {
  return JSON.stringify([setup, command, args]);
}
