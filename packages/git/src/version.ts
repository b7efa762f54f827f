import { BmadError } from "@bmad/core";
import type { Git } from "./git.js";

/** The first whose `merge-tree` merges in memory. */
const OLDEST = "2.38";

export async function refuseOldGit(git: Git): Promise<void> {
  const version = /\d+\.\d+/.exec(await git.run(["version"]))?.[0] ?? OLDEST;
  if (version.localeCompare(OLDEST, "en", { numeric: true }) >= 0) return;
  throw new BmadError(
    "git-too-old",
    `Merging without a checkout needs git ${OLDEST} or later, and this is ${version}.`,
    {
      hint: `Install git ${OLDEST} or later.`,
    },
  );
}
