import { posix } from "node:path";
import { loadPlan, type Stream } from "@bmad/artifact-store";
import { type Diagnostic, isBmadError } from "@bmad/core";
import { requirementFingerprints } from "@bmad/documents";
import {
  branchTip,
  changedFiles,
  type Git,
  holdsChanges,
  mergeBase,
  type TrialMerge,
  treeFileSystem,
  trialMerge,
} from "@bmad/git";
import pLimit from "p-limit";
import {
  clashingRequirements,
  type Fingerprints,
  type RequirementChanges,
  revisionChanges,
  streamChanges,
} from "./requirement-changes.js";
import { loadStreamPlan } from "./sync.js";
import { findTrunk, loadTrunkPlan, requireRepository, type Workspace } from "./workspace.js";

export interface Collision {
  streams: [string, string];
  /** Where a merge of the two branches conflicts, from the project's root. */
  files: string[];
  /** The trunk's requirements that the two change in different ways. */
  requirements: string[];
}

export interface Collisions {
  conflicts: Collision[];
  /** The streams that already conflict with the trunk, or with a stream that was merged into it. */
  trunk: { stream: string; files: string[]; requirements: string[] }[];
  /** Every active stream, in the order suggested for merging. */
  order: string[];
  diagnostics: Diagnostic[];
}

/** What a stream changes. */
interface Footprint {
  name: string;
  requirements: RequirementChanges;
  /** Those of them that the trunk has since changed in another way. */
  trunkClashes: string[];
  commits?: Commits;
}

interface Commits {
  tip: string;
  files: Set<string>;
  /** Those that hold `files`, at every depth. */
  folders: Set<string>;
  /** The folders that files were deleted from, which git may take for renamed. */
  emptied: Set<string>;
  trunkConflicts: string[];
  /** The requirements where the branch left the trunk, if it edits the PRD. */
  base: Fingerprints;
  requirements: RequirementChanges;
}

/** Lets a caller that watches the store keep what was read from a stream's plan until the plan changes. */
export type Recall = <T>(stream: Stream, derive: () => Promise<T>) => Promise<T>;

const GIT_CALLS_AT_ONCE = 4;

/** Compares every pair of a project's active streams. It reads commits and plans, and touches no checkout. */
export async function findCollisions(
  workspace: Workspace,
  recall: Recall = (_stream, derive) => derive(),
): Promise<Collisions> {
  const { studio, project, git } = workspace;
  const { streams: all, diagnostics } = await studio.streams.list({ project: project.name });
  const streams = all.filter(({ status }) => status === "active");
  const trunk = await loadTrunkPlan(workspace);
  const present = requirementFingerprints(trunk.plan);
  const changesOnTrunk = (base: Fingerprints): RequirementChanges =>
    revisionChanges(base, Object.keys(present).length > 0 ? present : base);
  const repository = streams.some(({ branch }) => branch !== null)
    ? await requireRepository(workspace).catch((error: unknown) => withoutGit(error, diagnostics))
    : undefined;
  const prefix = repository?.prefix ?? "";
  const prdFiles = (trunk.plan.documents.prd?.files ?? []).map((file) => prefix + file);
  const fromRoot = (files: string[]): string[] => files.map((file) => posix.relative(`/${prefix}`, `/${file}`));
  const listed =
    repository && (await git.run(["for-each-ref", "--format=%(objectname) %(refname:lstrip=2)", "refs/heads"]));
  const tips = new Set(listed?.split("\n"));

  async function readPlan(stream: Stream): Promise<{ base: Fingerprints; changes: RequirementChanges }> {
    // A stream written by hand has no base, and is taken to start from the trunk as it is now.
    const base = (await studio.streams.base(stream)) ?? present;
    const readOwn = async (): Promise<Fingerprints> => requirementFingerprints((await loadStreamPlan(stream)).plan);
    return { base, changes: streamChanges(base, Object.keys(base).length > 0 ? await recall(stream, readOwn) : {}) };
  }

  /** A merged stream's plan is not folded into the trunk's PRD, but it says what the trunk now does. */
  async function mergedSince({ createdAt }: Stream): Promise<RequirementChanges> {
    const merged = all.filter(({ outcome, archivedAt = "" }) => outcome === "merged" && archivedAt > createdAt);
    const plans = await Promise.all(merged.map(readPlan));
    return new Map(plans.flatMap(({ changes }) => [...changes]));
  }

  const limit = pLimit(GIT_CALLS_AT_ONCE);
  const footprints = await limit.map(streams, async (stream): Promise<Footprint> => {
    const { base, changes } = await readPlan(stream);
    const isUntouched = tips.has(`${stream.trunk?.commit} ${stream.branch}`);
    const commits =
      repository && !isUntouched ? await readCommits(workspace, stream, prdFiles, diagnostics) : undefined;
    const requirements = new Map([...(commits?.requirements ?? []), ...changes]);
    const merged = requirements.size > 0 ? await mergedSince(stream) : [];
    const onTrunk = new Map([...merged, ...changesOnTrunk({ ...base, ...commits?.base })]);
    return { name: stream.name, requirements, trunkClashes: clashingRequirements(requirements, onTrunk), commits };
  });

  const changing = footprints.filter(({ requirements, commits }) => requirements.size > 0 || commits);
  const pairs = changing.flatMap((a, index) => changing.slice(index + 1).map((b) => [a, b] as const));
  const compared = await limit.map(pairs, async ([a, b]): Promise<Collision> => {
    const merge =
      a.commits && b.commits && mayConflict(a.commits, b.commits)
        ? await trialMerge(git, a.commits.tip, b.commits.tip)
        : undefined;
    const requirements = clashingRequirements(a.requirements, b.requirements);
    return { streams: [a.name, b.name], files: fromRoot(merge?.conflicts ?? []), requirements };
  });
  const conflicts = compared.filter(({ files, requirements }) => files.length + requirements.length > 0);
  const behind = footprints
    .map(({ name, commits, trunkClashes }) => ({
      stream: name,
      files: fromRoot(commits?.trunkConflicts ?? []),
      requirements: trunkClashes,
    }))
    .filter(({ files, requirements }) => files.length + requirements.length > 0);
  return { conflicts, trunk: behind, order: mergeOrder(streams, conflicts, behind), diagnostics };
}

/** `undefined` if the branch changes nothing that the trunk lacks. */
async function readCommits(
  workspace: Workspace,
  stream: Stream,
  prdFiles: string[],
  diagnostics: Diagnostic[],
): Promise<Commits | undefined> {
  const { git } = workspace;
  if (stream.branch === null) return undefined;
  const [tip, trunk] = await Promise.all([branchTip(git, stream.branch), findTrunk(workspace, stream)]);
  const base = tip && (await mergeBase(git, trunk.commit, tip));
  if (!tip || !base) {
    const message = `The files of "${stream.name}" were not compared: ${stream.branch} is gone, or shares no history with the trunk.`;
    diagnostics.push({ code: "not-compared", severity: "warning", message });
    return undefined;
  }
  if (base === tip) return undefined;
  const merge = base === trunk.commit ? undefined : await trialMerge(git, trunk.commit, tip);
  if (merge && (await isTakenIn(git, trunk.commit, tip, merge))) return undefined;
  const changes = await changedFiles(git, base, tip);
  const files = new Set(changes.map(({ path }) => path));
  const editsPrd = prdFiles.some((file) => files.has(file));
  const before = editsPrd ? await requirementsAt(workspace, base) : {};
  return {
    tip,
    files,
    folders: new Set([...files].flatMap(foldersOf)),
    emptied: new Set(changes.filter(({ change }) => change === "deleted").map(({ path }) => posix.dirname(path))),
    trunkConflicts: merge?.conflicts ?? [],
    base: before,
    requirements: revisionChanges(before, editsPrd ? await requirementsAt(workspace, tip) : {}),
  };
}

/**
 * Whether the trunk already has the branch's changes, by a squash or a rebase. The slow search of its history is needed
 * only if the trial merge conflicts.
 */
async function isTakenIn(git: Git, trunk: string, tip: string, { tree, conflicts }: TrialMerge): Promise<boolean> {
  return conflicts.length > 0
    ? holdsChanges(git, trunk, tip)
    : tree === (await git.run(["rev-parse", `${trunk}^{tree}`]));
}

async function requirementsAt({ git, project, planOptions }: Workspace, commit: string): Promise<Fingerprints> {
  const files = await treeFileSystem(git, commit, project.repoPath);
  return requirementFingerprints((await loadPlan(files, project.repoPath, planOptions)).plan);
}

/** Saves a trial merge for most pairs. One may also put a file where the other has a folder, or move that folder. */
function mayConflict(a: Commits, b: Commits): boolean {
  const overlaps = (one: Set<string>, other: Set<string>): boolean => [...one].some((path) => other.has(path));
  const disturbs = (one: Commits, other: Commits): boolean =>
    overlaps(one.files, other.folders) || overlaps(one.emptied, other.folders);
  return overlaps(a.files, b.files) || disturbs(a, b) || disturbs(b, a);
}

function foldersOf(file: string): string[] {
  const parts = file.split("/").slice(0, -1);
  return parts.map((_, index) => parts.slice(0, index + 1).join("/"));
}

/** Those that merge cleanly first, then those with the least to resolve. Ties go to the older stream. */
function mergeOrder(streams: Stream[], conflicts: Collision[], behind: Collisions["trunk"]): string[] {
  const toResolve = new Map<string, number>();
  for (const { streams: pair, files, requirements } of conflicts) {
    for (const name of pair) toResolve.set(name, (toResolve.get(name) ?? 0) + files.length + requirements.length);
  }
  const blocked = new Set(behind.map(({ stream }) => stream));
  return streams
    .map(({ name }) => name)
    .sort(
      (a, b) => Number(blocked.has(a)) - Number(blocked.has(b)) || (toResolve.get(a) ?? 0) - (toResolve.get(b) ?? 0),
    );
}

function withoutGit(error: unknown, diagnostics: Diagnostic[]): undefined {
  if (!isBmadError(error, "no-git")) throw error;
  diagnostics.push({
    code: "not-compared",
    severity: "warning",
    message: `Files were not compared. ${error.message}`,
    hint: error.hint,
  });
}
