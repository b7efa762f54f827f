import { isBmadError } from "@bmad/core";
import { type Git, splitPaths } from "@bmad/git";

/**
 * What git ignores below its folder, each folder with a final `/`. Besides the project's `.gitignore` files, git reads
 * those above it, `.git/info/exclude` and the user's own. Empty where there is no git or no repository.
 */
export async function loadIgnored(git: Git | undefined): Promise<Set<string>> {
  try {
    const result = await git?.attempt(["ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z"]);
    return new Set(result?.exitCode === 0 ? splitPaths(result.stdout.toString()) : []);
  } catch (error) {
    if (!isBmadError(error, "git-unavailable")) throw error;
    return new Set();
  }
}
