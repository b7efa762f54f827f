import { isBmadError } from "@bmad/core";
import { type Git, proposeSubjectPattern } from "@bmad/git";

const RECENT_COMMITS = 50;

/** The `git` section for a new `swarm.yaml`, where the history follows a pattern. `init` works without git too. */
export async function commitSettings(git: Git): Promise<string> {
  const log = await git
    .attempt(["log", "--no-merges", "--no-show-signature", `--max-count=${RECENT_COMMITS}`, "--format=%s"])
    .catch((error: unknown) => {
      if (isBmadError(error, "git-unavailable")) return undefined;
      throw error;
    });
  const pattern = proposeSubjectPattern(log?.stdout.toString().split("\n").filter(Boolean) ?? []);
  return pattern ? `\n# The subject of each commit, after those in your history.\ngit:\n  message: "${pattern}"\n` : "";
}
