import type { Stream, StreamOutcome } from "@bmad/artifact-store";
import { BmadError, type Diagnostic } from "@bmad/core";
import { branchTip, listWorktrees } from "@bmad/git";
import type { StreamResult } from "./create.js";
import { holdCommit } from "./held-commits.js";
import { type BranchState, holdsWork, inspectStream, inspectWorktree, refuseIfHoldingWork } from "./inspect.js";
import { mergeIntoTrunk } from "./merge.js";
import { syncStream } from "./sync.js";
import { getStream, type Workspace, withStream } from "./workspace.js";
import { deleteWorktree } from "./worktree.js";

export interface ArchiveOptions {
  outcome: StreamOutcome;
  /**
   * Needed if the branch has commits that the trunk lacks. `keep` leaves the worktree and the branch whatever they
   * hold. No choice deletes a file that was never committed.
   */
  unmerged?: "keep" | "merge" | "delete";
}

const KEEP_HINT = "Or archive with `--unmerged keep`, which leaves the worktree and the branch in place.";

/** Archives a stream. The intent is recorded first and deletions come last, so the same call finishes one cut short. */
export async function archiveStream(
  workspace: Workspace,
  name: string,
  options: ArchiveOptions,
): Promise<StreamResult> {
  await syncStream(workspace, await getStream(workspace, name), { strict: options.unmerged !== "keep" });
  return withStream(workspace, name, async (found) => {
    const { streams } = workspace.studio;
    const diagnostics: Diagnostic[] = [];
    if (found.status === "archived" && found.outcome !== options.outcome) {
      throw new BmadError("stream-archived", `The stream "${name}" is already archived, as ${found.outcome}.`, {
        kind: "conflict",
        hint: "To change the outcome, restore it and archive it again.",
      });
    }
    if (found.status === "archived" && found.pending?.action !== "archive") return { stream: found, diagnostics };

    const record = found.status === "active" ? await settleWork(workspace, found, options, diagnostics) : {};
    const stream = await streams.update(found, { ...record, status: "archived" });
    const left = stream.pending?.remove === true ? await removeWork(workspace, stream, diagnostics) : {};
    return { stream: await streams.update(stream, { ...left, pending: undefined }), diagnostics };
  });
}

/** Refuses, or merges if asked, and resolves to what the archived record must say. */
async function settleWork(
  workspace: Workspace,
  stream: Stream,
  { outcome, unmerged }: ArchiveOptions,
  diagnostics: Diagnostic[],
): Promise<Partial<Stream>> {
  const { studio } = workspace;
  const { branch, worktree } = await inspectStream(workspace, stream, { strict: unmerged !== "keep" });
  const archived = { outcome, archivedAt: studio.now().toISOString(), lastCommit: branch.tip ?? stream.lastCommit };
  if (branch.tip) await holdCommit(workspace.git, stream, branch.tip);
  if (unmerged === "merge" && outcome === "abandoned") {
    throw new BmadError("invalid-input", "A stream cannot be both merged first and abandoned.", {
      kind: "usage",
      hint: "Use the outcome merged, or choose keep or delete.",
    });
  }
  if (branch.state !== "none") {
    const isSettled = unmerged === "merge" && branch.state === "unmerged";
    const severity = outcome === "merged" && branch.state !== "merged" ? "warning" : "info";
    if (!isSettled) diagnostics.push({ code: `branch-${branch.state}`, severity, message: branch.reason });
  }
  const cannotTell = branch.state === "unknown" && branch.tip === undefined;
  if (unmerged === "keep" || branch.state === "none" || (cannotTell && unmerged !== "merge")) {
    return { ...archived, pending: { action: "archive" } };
  }

  refuseIfHoldingWork(stream.worktree, worktree, KEEP_HINT);
  if (outcome === "merged" && unmerged === "delete" && branch.state === "unmerged") {
    throw new BmadError("not-merged", `The stream is not merged: ${branch.reason}`, {
      kind: "conflict",
      hint: "Merge it first, or pull if it was merged elsewhere. To delete its commits, archive it as abandoned.",
    });
  }
  const isSafe = branch.state === "merged" || branch.state === "empty";
  if (!isSafe && unmerged !== "delete") {
    if (unmerged === undefined || branch.state === "unknown") throw undecided(branch);
    await studio.streams.update(stream, { pending: { action: "archive", outcome, unmerged } });
    const trunk = await mergeIntoTrunk(workspace, stream).finally(() =>
      studio.streams.update(stream, { pending: undefined }),
    );
    diagnostics.push({ code: "branch-merged", severity: "info", message: `Merged ${stream.branch} into ${trunk}.` });
  }
  return { ...archived, pending: { action: "archive", remove: true } };
}

/** Looks again before it deletes, since this may be a second attempt, and work may have gone on meanwhile. */
async function removeWork({ git }: Workspace, stream: Stream, diagnostics: Diagnostic[]): Promise<Partial<Stream>> {
  const { branch, worktree, lastCommit } = stream;
  const tip = branch === null ? undefined : await branchTip(git, branch);
  if ((tip !== undefined && tip !== lastCommit) || holdsWork(await inspectWorktree(git, stream))) {
    diagnostics.push(
      note("work-kept", "The worktree and the branch are kept: they have changed since archiving began."),
    );
    return {};
  }
  if (worktree !== null) await deleteWorktree(git, worktree);
  const checkout = (await listWorktrees(git)).find((each) => each.branch === branch);
  if (checkout) {
    diagnostics.push(note("work-kept", `The branch ${branch} is kept: it is checked out at ${checkout.path}.`));
    return { worktree: null };
  }
  if (branch !== null && tip !== undefined) await git.run(["branch", "-D", branch]);
  return { worktree: null, branch: null };
}

function undecided({ reason }: BranchState): BmadError {
  return new BmadError("unmerged-work", reason, {
    kind: "conflict",
    hint: "Say what becomes of the branch: `--unmerged keep`, `--unmerged merge` or `--unmerged delete`.",
  });
}

function note(code: string, message: string, hint?: string): Diagnostic {
  return { code, severity: "warning", message, hint };
}
