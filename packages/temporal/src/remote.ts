import { setTimeout as sleep } from "node:timers/promises";
import { BmadError } from "@bmad/core";
import { type Git, withoutCredentials } from "@bmad/git";
import pLimit from "p-limit";
import type { Repository } from "./repository.js";

const TIMEOUT_MS = 600_000;
const RETRY_WAITS_MS = [1000, 2000, 4000, 8000, 16_000, 32_000];
/** sshd turns away more than ten that are signing in at once. */
const CONNECTIONS = 8;
const REFS_AT_ONCE = 500;
const FINAL = /couldn't find remote ref|\[(remote )?rejected\]/;

/** Talks to the shared repository. Once that has answered, a failure is taken for an outage, and waited out. */
export class Remote {
  readonly git: Git;
  readonly repository: Repository;
  readonly #limit = pLimit(CONNECTIONS);
  #hasAnswered = false;

  constructor(git: Git, repository: Repository) {
    this.git = git;
    this.repository = repository;
  }

  async clone(): Promise<void> {
    await this.#reach(["clone", "--quiet", "--no-checkout", "--origin=origin"], ["."]);
  }

  /** The user's pre-push hook is for their own branches, and often runs their tests. */
  async push(refspecs: readonly string[]): Promise<void> {
    const alone = ["--no-verify", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
    await this.#reach(["push", "--quiet", ...alone], refspecs);
  }

  async fetch(refspecs: readonly string[]): Promise<void> {
    const alone = ["--no-tags", "--no-prune", "--no-recurse-submodules", "--no-write-fetch-head", "--no-auto-gc"];
    await this.#reach(["fetch", "--quiet", ...alone], refspecs);
  }

  async list(pattern: string): Promise<{ commit: string; ref: string }[]> {
    const lines = (await this.#reach(["ls-remote"], [pattern])).split("\n").filter(Boolean);
    return lines.map((line) => line.split("\t")).map(([commit = "", ref = ""]) => ({ commit, ref }));
  }

  async remove(refs: readonly string[]): Promise<void> {
    const deletions = refs.map((ref) => `:${ref}`);
    while (deletions.length > 0) await this.push(deletions.splice(0, REFS_AT_ONCE));
  }

  async #reach(command: string[], rest: readonly string[]): Promise<string> {
    const { url, name } = this.repository;
    const options = { env: { GIT_TERMINAL_PROMPT: "0" }, timeoutMs: TIMEOUT_MS };
    for (let failures = 0; ; failures++) {
      const { exitCode, stdout, stderr } = await this.#limit(() =>
        this.git.attempt([...command, "--", url, ...rest], options),
      );
      this.#hasAnswered ||= exitCode === 0;
      if (exitCode === 0) return stdout.toString();
      const waitMs = RETRY_WAITS_MS[failures];
      if (!this.#hasAnswered || waitMs === undefined || FINAL.test(stderr)) {
        throw new BmadError(
          "remote-unreachable",
          `git ${command[0]} failed for ${name}: ${withoutCredentials(stderr)}`,
          {
            hint: "Every machine must be able to fetch from that repository, and to push refs under refs/swarm/, with no prompt.",
          },
        );
      }
      await sleep(waitMs);
    }
  }
}
