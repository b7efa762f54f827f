import { join } from "node:path";
import { ignoreError } from "@bmad/core";
import { recoverTask } from "@bmad/runtimes";
import type { Crew } from "../crew.js";
import { runFolder } from "../paths.js";
import type { Repo } from "../repo.js";
import type { Salvage } from "./jobs.js";
import { loadKnownSecrets } from "./known-secrets.js";
import { loadReceipt, type Receipt, saveReceipt } from "./receipts.js";
import { redacted } from "./redaction.js";
import { holdWork } from "./refs.js";
import { type Call, listWorkspaces, Workspace } from "./workspace.js";

export function resultFileOf(workspace: Workspace, call: string): string {
  return join(`${workspace.path}.calls`, `${call}.result`);
}

/** What the jobs have left in the workspaces under `folder`, by key. */
export async function salvageFolder(
  { repo, crew }: { repo: Repo; crew: Crew },
  folder: string,
  run: string,
  jobs: readonly { key: string; task: string }[],
): Promise<Record<string, Salvage>> {
  const found: Record<string, Salvage> = {};
  for (const workspace of await listWorkspaces(repo, folder)) {
    const { call, editing } = (await workspace.loadNotes()) ?? {};
    const job = jobs.find(({ key }) => (call ? call.run === run && call.key === key : editing?.key === key));
    if (!job) continue;
    const known = await loadKnownSecrets(repo, call?.copy ?? []);
    const work = await workspace.salvage(job.key, call && { known, allow: call.allowFiles });
    if (work) await holdWork(repo.git, run, job.task, work.commit);
    const receipt =
      (await loadReceipt(runFolder(repo, run), job.key)) ??
      (call && redacted(await outlived(crew, workspace, call), known));
    if (receipt?.result.outcome === "finished" && (work || !editing)) {
      await saveReceipt(runFolder(repo, run), job.key, { call: receipt.call, result: receipt.result });
    }
    found[job.key] = { work, spent: receipt && { call: receipt.call, usage: receipt.result.usage } };
  }
  return found;
}

/** The agent may have gone on, and got to its end, after its runner was killed. */
async function outlived(crew: Crew, workspace: Workspace, { id, role, runtime }: Call): Promise<Receipt | undefined> {
  // A run must be possible to cancel after its agent has been uninstalled.
  const member = await crew.member(role, runtime).catch(ignoreError());
  const result = member && (await recoverTask(member.runtime, resultFileOf(workspace, id)));
  return result && { call: id, result };
}
