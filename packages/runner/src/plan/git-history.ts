import type { CommitChange, PlanHistory } from "@bmad/artifact-store";
import { isBmadError } from "@bmad/core";
import { type Git, splitPaths } from "@bmad/git";
import { classifyFile, isSourceFile } from "@bmad/proof";

const COMMITS_READ = 2000;
const VERSIONS_READ = 10;
/** Installing BMAD or an agent's tools commits scripts, and a designer's mock-ups are kept with the plan. */
const NOT_PRODUCT = /^(?:\.|_?bmad|docs?\/|artifacts\/)/;

/** What led to `tip`, for the project in `git`'s folder. Reading commands work without git, and there is then nothing. */
export function gitHistory(git: Git, tip: string): PlanHistory {
  const output = async (args: string[], input?: string): Promise<string> => {
    try {
      // A partial clone must not go to the network for `status`.
      return (await git.attempt(args, { input, env: { GIT_NO_LAZY_FETCH: "1" } })).stdout.toString();
    } catch (error) {
      if (isBmadError(error, "git-unavailable")) return "";
      throw error;
    }
  };
  // Most commits share one version of a plan, which is then read once.
  const texts: PlanHistory["texts"] = async (files) => {
    const names = files.map(({ commit, path }) => `${commit}:./${path}\n`).join("");
    const ids = (await output(["cat-file", "--batch-check=%(objectname)"], names)).split("\n", files.length);
    const read = new Map<string, string>();
    for (const id of new Set(ids)) read.set(id, /^[\da-f]+$/.test(id) ? await output(["cat-file", "blob", id]) : "");
    return ids.map((id) => read.get(id) ?? "");
  };
  return {
    texts,
    async commits() {
      // A run's own commits are left out, since their evidence speaks for them.
      const others = ["--invert-grep", "--grep=^Swarm-Run: "];
      const log = await output(["rev-list", `-${COMMITS_READ}`, "--format=%H %s", ...others, tip, "--"]);
      return [...log.matchAll(/^([\da-f]{40,64}) (.*)/gm)].map(([, id = "", subject = ""]) => ({ id, subject }));
    },
    async changes(commits) {
      const options = ["--stdin", "--root", "-r", "--diff-merges=first-parent", "--relative", "--name-only", "-z"];
      const names = await output(["diff-tree", ...options], `${commits.join("\n")}\n`);
      const changes = new Map<string, CommitChange>(commits.map((id) => [id, { paths: [], code: [] }]));
      let change: CommitChange | undefined;
      for (const name of splitPaths(names)) {
        if (changes.has(name)) change = changes.get(name);
        else change?.paths.push(name);
        if (isSourceFile(name) && !NOT_PRODUCT.test(name) && classifyFile(name) === "code") change?.code.push(name);
      }
      return changes;
    },
    async versions(path) {
      const commits = await output(["--literal-pathspecs", "rev-list", `-${VERSIONS_READ}`, tip, "--", path]);
      return texts((commits.match(/\w+/g) ?? []).map((commit) => ({ commit, path })));
    },
  };
}
