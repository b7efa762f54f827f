import { isBmadError } from "@bmad/core";
import { openGit } from "@bmad/git";
import type { Host } from "./host.js";

const VERSIONS_READ = 10;

/** A file's last committed texts, the newest first. Reading commands work without git, and there are then none. */
export async function earlierVersions({ env }: Host, root: string, path: string): Promise<string[]> {
  const git = openGit(root, env);
  const output = async (...args: string[]): Promise<string> => (await git.attempt(args)).stdout.toString();
  try {
    const commits = await output("--literal-pathspecs", "rev-list", `-${VERSIONS_READ}`, "HEAD", "--", path);
    return await Promise.all(
      commits
        .split("\n")
        .filter(Boolean)
        .map((commit) => output("cat-file", "blob", `${commit}:./${path}`)),
    );
  } catch (error) {
    if (isBmadError(error, "git-unavailable")) return [];
    throw error;
  }
}
