import { join, posix } from "node:path";
import { settleRecord } from "@bmad/artifact-store";
import { BmadError, ifExists } from "@bmad/core";
import { findRepository, type Git, loadUnmerged, openGit, settleText, unmergedPaths } from "@bmad/git";
import * as z from "zod";
import { loadOwnPlan } from "../context/context.js";
import type { Host } from "../context/host.js";
import { defineOperation } from "../context/operation.js";
import { openProject } from "../context/project.js";

export interface ResolveResult {
  /** Settled whole, and staged. */
  resolved: string[];
  /** What both sides changed in different ways. Only these lines still have conflict markers. */
  disagreements: { file: string; key: string; ours: string; theirs: string }[];
  /** Every file that still conflicts. */
  remaining: string[];
}

/** Settles the plan's shared records in a merge, rebase or cherry-pick that is under way. It commits nothing. */
export const resolveConflicts = defineOperation(z.object({}), async (host): Promise<ResolveResult> => {
  const project = await openProject(host);
  const repository = await findRepository(openGit(project.root, host.env));
  if (!repository) {
    const hint = "Run it in a checkout where a merge has stopped at a conflict.";
    throw new BmadError("not-a-repository", `${project.root} is not in a git repository.`, { hint, kind: "usage" });
  }
  const git = openGit(repository.root, host.env);
  const { layout } = await loadOwnPlan(host, project);
  const result: ResolveResult = { resolved: [], disagreements: [], remaining: [] };
  for (const inRepository of await unmergedPaths(git)) {
    const path = posix.relative(`/${repository.prefix}`, `/${inRepository}`);
    const { base, ours, theirs, asLeft } = await loadUnmerged(git, inRepository);
    const settlement =
      ours === undefined || theirs === undefined
        ? undefined
        : settleRecord(layout, { path, base, ours, theirs }, (sides) => settleText({ path, ...sides }));
    if (settlement && (await replaceUnedited(host, git, inRepository, asLeft, settlement.text))) {
      result.disagreements.push(...settlement.disagreements.map((each) => ({ file: path, ...each })));
      if (settlement.disagreements.length === 0) {
        await git.run(["--literal-pathspecs", "add", "--force", "--", inRepository]);
        result.resolved.push(path);
        continue;
      }
    }
    result.remaining.push(path);
  }
  return result;
});

/** A file that the user has begun to settle by hand is theirs. */
async function replaceUnedited(
  { fs }: Host,
  git: Git,
  path: string,
  asLeft: string | undefined,
  text: string,
): Promise<boolean> {
  const file = join(git.cwd, path);
  const present = Buffer.from((await ifExists(fs.readFile(file))) ?? "").toString();
  const isUnedited = asLeft === undefined ? /^<{7} /m.test(present) : present === asLeft;
  if (isUnedited) await fs.writeFile(file, text);
  return isUnedited || present === text;
}
