// A document that waits for approval gets a checkout of its own, in which the user can read and edit it.
import { join } from "node:path";
import { type EngineState, recordOf, workOf } from "../engine/state.js";
import type { Work } from "../executor/jobs.js";
import { loadTemplate } from "../executor/private-repository.js";
import { holdWork } from "../executor/refs.js";
import { Workspace } from "../executor/workspace.js";
import type { Repo } from "../repo.js";

function workspaceOf(repo: Repo, { spec }: EngineState, task: string): Workspace {
  return new Workspace(repo, join(repo.scratch, spec.id, encodeURIComponent(task)));
}

/** Resolves to the project's folder in the checkout. */
export async function lend(repo: Repo, state: EngineState, task: string, key: string): Promise<string> {
  const workspace = workspaceOf(repo, state, task);
  const { base, commit } = workOf(state, task);
  await workspace.remove();
  await workspace.create(commit, await loadTemplate(repo));
  await workspace.remember({ editing: { key, base } });
  return workspace.cwd;
}

export async function collectEdits(repo: Repo, state: EngineState, task: string): Promise<Work | undefined> {
  const { lent } = recordOf(state, task);
  const edits = lent === undefined ? undefined : await workspaceOf(repo, state, task).salvage(lent);
  if (edits) await holdWork(repo.git, state.spec.id, task, edits.commit);
  return edits;
}
