import { randomUUID } from "node:crypto";
import { copyFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { errorCode, isBmadError } from "@bmad/core";
import { type EngineState, stepKey } from "../engine/state.js";
import { loadStatus } from "../executor/differences.js";
import { loadKnownSecrets } from "../executor/known-secrets.js";
import { gitIn, nulList } from "../executor/plumbing.js";
import { redacted } from "../executor/redaction.js";
import { unusedScaffolding } from "../executor/staging.js";
import { listWorkspaces, type Notes } from "../executor/workspace.js";
import { isWithin } from "../gates/protection.js";
import type { Repo } from "../repo.js";
import { baseName } from "./waiting.js";

/** What the task's agent has written so far, if one is at work on this machine. It changes nothing that the agent sees. */
export async function liveDiff(repo: Repo, state: EngineState, task: string): Promise<string | undefined> {
  const folder = join(repo.scratch, `work-${baseName(repo, state.spec)}`);
  for (const workspace of await listWorkspaces(repo, folder)) {
    const notes = await workspace.loadNotes();
    if (notes?.call?.run !== state.spec.id || notes.editing?.key !== stepKey(state, task)) continue;
    return diffOf(repo, workspace.path, notes, notes.editing.base).catch((error: unknown) => {
      // The agent, or the end of its job, took a file away meanwhile.
      if (!isBmadError(error) && errorCode(error) !== "ENOENT") throw error;
      return undefined;
    });
  }
  return undefined;
}

async function diffOf(repo: Repo, path: string, notes: Notes, base: string): Promise<string> {
  const index = `${path}.${randomUUID()}.look`;
  const git = gitIn(repo, path, index);
  try {
    await copyFile(`${path}.index`, index);
    const unused = await unusedScaffolding(git, notes);
    const added = (await loadStatus(git)).untracked.filter(
      (file) => !file.endsWith("/") && !unused.has(file) && !notes.excluded?.some((place) => isWithin(file, place)),
    );
    // Only the names are added, so that unfinished work leaves no object in the user's repository.
    const intend = ["add", "--intent-to-add", "--pathspec-from-file=-", "--pathspec-file-nul"];
    if (added.length > 0) await git.run(intend, { input: nulList(added) });
    const patch = await git.run(["-c", "core.quotePath=false", "diff-index", "--patch", "--find-renames", base]);
    return redacted(patch, await loadKnownSecrets(repo, notes.call?.copy ?? []));
  } finally {
    await rm(index, { force: true });
  }
}
