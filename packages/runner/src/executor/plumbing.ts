import type { Git } from "@bmad/git";
import type { Repo } from "../repo.js";

/** Settings of the user's that suit their own checkout, and would leave ours partial, stale or stuck. */
const SETTINGS = [
  "core.sparseCheckout=false",
  "index.sparse=false",
  "core.splitIndex=false",
  "core.fsmonitor=false",
  "core.untrackedCache=false",
  "core.ignoreStat=false",
  "core.trustCtime=true",
  "core.checkStat=default",
  "core.hooksPath=/dev/null",
  "core.safecrlf=false",
  "submodule.recurse=false",
].flatMap((setting) => ["-c", setting]);

/**
 * The user's repository, with a folder and an index of ours in place of their checkout. So their filters and objects
 * serve, and nothing is registered there. `HEAD` is still theirs: use only commands that work on the index.
 */
export function gitIn({ git, commonDir }: Repo, folder: string, index: string): Git {
  const inner = git.at(folder);
  const before = [`--git-dir=${commonDir}`, `--work-tree=${folder}`, "--literal-pathspecs", ...SETTINGS];
  const env = { GIT_INDEX_FILE: index };
  return {
    ...inner,
    object: git.object,
    run: (args, options) => inner.run([...before, ...args], { ...options, env: { ...env, ...options?.env } }),
    attempt: (args, options) => inner.attempt([...before, ...args], { ...options, env: { ...env, ...options?.env } }),
  };
}

/** As git reads a list that is given with `-z`. */
export function nulList(items: readonly string[]): string {
  return items.map((item) => `${item}\0`).join("");
}
