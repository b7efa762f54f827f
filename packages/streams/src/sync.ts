import * as fs from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  evidenceFile,
  loadEvidence,
  loadPlan,
  type StoredPlan,
  type Stream,
  writeArtifact,
} from "@bmad/artifact-store";
import { type Diagnostic, ifExists, isBmadError, readText } from "@bmad/core";
import { type Evidence, type StoryStatus, setStoryFileStatus, setStoryStatus } from "@bmad/documents";
import { describeObjects, findRepository, treeFileSystem } from "@bmad/git";
import type { Reading } from "./inspect.js";
import { loadTrunkPlan, type Workspace, withStream } from "./workspace.js";

interface BranchEvidence {
  evidence: Record<string, Evidence>;
  diagnostics: Diagnostic[];
}

/** Where the stream's branch keeps its evidence. Each stream has its own, since each has its own story 1.1. */
export async function evidenceFolderOf(workspace: Workspace, stream: Stream): Promise<string> {
  return stream.evidenceFolder ?? `${await evidenceParent(workspace)}/${stream.name}`;
}

async function evidenceParent(workspace: Workspace): Promise<string> {
  return `${(await loadTrunkPlan(workspace)).layout.evidence}/streams`;
}

/**
 * Makes the store follow the stream's branch, and resolves to the stream's plan. A story becomes done when the branch
 * gains its evidence, and goes back to the backlog if the branch loses it.
 *
 * The store keeps a copy of the evidence that it has acted on. That makes the plan whole without git, and leaves
 * alone a story that the user has since reopened.
 */
export async function syncStream(workspace: Workspace, stream: Stream, reading: Reading = {}): Promise<StoredPlan> {
  const stored = await loadStreamPlan(stream);
  if (stream.status !== "active" || stored.plan.stories.length === 0) return stored;
  const held = await readBranch(workspace, stream, stored, reading);
  if (!held) return stored;
  if (differences(stored, held).length === 0) return withDiagnostics(stored, held);

  return withStream(workspace, stream.name, async (current) => {
    const before = await loadStreamPlan(current);
    const latest = (await readBranch(workspace, current, before, reading)) ?? held;
    await apply(current.folder, before, differences(before, latest));
    return withDiagnostics(await loadStreamPlan(current), latest);
  });
}

/** A workspace in which one call to git tells, for all of `streams`, whether there is any evidence to follow. */
export function preparedFor<Prepared extends Workspace>(workspace: Prepared, streams: Stream[]): Prepared {
  let found: Promise<Set<string>> | undefined;
  return {
    ...workspace,
    hasEvidence: async (stream) => (await (found ??= withEvidence(workspace, streams))).has(stream.folder),
  };
}

export function loadStreamPlan({ folder }: Stream): Promise<StoredPlan> {
  return loadPlan(fs, folder, { flat: true });
}

/** `undefined` if there is nothing to follow, or no way to tell. A stream without a branch follows the checkout's. */
async function readBranch(
  workspace: Workspace,
  stream: Stream,
  stored: StoredPlan,
  { strict = false }: Reading,
): Promise<BranchEvidence | undefined> {
  const { git, project } = workspace;
  try {
    if (!(await ifExists(fs.stat(project.repoPath)))) return undefined;
    const hasCopies = Object.keys(stored.evidence).length > 0;
    const { hasEvidence = async () => (await withEvidence(workspace, [stream])).size > 0 } = workspace;
    if (!hasCopies && !(await hasEvidence(stream))) return undefined;
    const files = await treeFileSystem(git, refOf(stream), project.repoPath);
    return await loadEvidence(files, project.repoPath, await evidenceFolderOf(workspace, stream));
  } catch (error) {
    if (strict && isBmadError(error, "git-failed") && (await findRepository(git))) throw error;
    if (["git-unavailable", "git-failed", "unknown-ref"].some((code) => isBmadError(error, code))) return undefined;
    throw error;
  }
}

/** The store folders of those whose branch has an evidence folder. */
async function withEvidence(workspace: Workspace, streams: Stream[]): Promise<Set<string>> {
  const parent = streams.some(({ evidenceFolder }) => !evidenceFolder) ? await evidenceParent(workspace) : "";
  const names = streams.map((stream) => `${refOf(stream)}:./${stream.evidenceFolder ?? `${parent}/${stream.name}`}`);
  const objects = await describeObjects(workspace.git, names);
  return new Set(streams.filter((_, index) => objects[index]?.type === "tree").map(({ folder }) => folder));
}

function refOf({ branch }: Stream): string {
  return branch === null ? "HEAD" : `refs/heads/${branch}`;
}

interface Difference {
  id: string;
  /** What the branch holds, and what the store last saw. */
  held?: Evidence;
  copy?: Evidence;
}

function differences({ plan, evidence }: StoredPlan, branch: BranchEvidence): Difference[] {
  return plan.stories
    .map(({ id }) => ({ id, held: branch.evidence[id], copy: evidence[id] }))
    .filter(({ held, copy }) => !isDeepStrictEqual(held, copy));
}

/** Statuses come before the copies, so that a second attempt still sees every difference that it must act on. */
async function apply(folder: string, { plan, layout }: StoredPlan, changes: Difference[]): Promise<void> {
  const stories = new Map(plan.stories.map((story) => [story.id, story]));
  const original = await ifExists(readText(fs, join(folder, layout.sprintStatus), { keepBom: true }));
  let sprint = original;
  for (const { id, held } of changes) {
    const story = stories.get(id);
    if (!story || story.status === "dropped" || (!held && story.status !== "done")) continue;
    const status: StoryStatus = held ? "done" : "backlog";
    sprint = setStoryStatus(sprint, plan, id, status);
    const text = story.storyFile && setStoryFileStatus(story.storyFile, status);
    if (story.storyFile && text !== undefined) await writeArtifact(folder, { path: story.storyFile.path, text });
  }
  if (sprint !== undefined && sprint !== original) {
    await writeArtifact(folder, { path: layout.sprintStatus, text: sprint });
  }
  for (const { held, copy } of changes) {
    if (held) await writeArtifact(folder, evidenceFile(layout.evidence, held));
    else if (copy) await fs.rm(join(folder, evidenceFile(layout.evidence, copy).path), { force: true });
  }
}

function withDiagnostics(stored: StoredPlan, { diagnostics }: BranchEvidence): StoredPlan {
  return { ...stored, diagnostics: [...stored.diagnostics, ...diagnostics] };
}
