import * as nodeFs from "node:fs/promises";
import { join } from "node:path";
import { loadEvidence, loadPlan, type PlanHistory, type StoredPlan } from "@bmad/artifact-store";
import { ifExists, type ReadableFileSystem, readText, toError } from "@bmad/core";
import { changedFingerprints, type Story, storyFingerprints, upgradeEvidence } from "@bmad/documents";
import { type Git, treeFileSystem } from "@bmad/git";
import type { RunSpec, StreamTarget } from "../engine/spec.js";
import { type Protection } from "../gates/protection.js";
import type { Repo } from "../repo.js";
import { gitHistory } from "./git-history.js";

/** A project's files, as a commit or a folder holds them. */
export interface Files {
  fs: ReadableFileSystem;
  root: string;
  history?: PlanHistory;
}

export type PlanHome = Pick<RunSpec, "settings" | "stream">;

/** A run's first steps all look at one commit, and so do those of each task. */
const lastOpened = new WeakMap<Git, { commit: string; files: Files }>();

/** `commit` is an id, and never a name that could move. */
export async function filesAt({ git, root }: Repo, commit: string): Promise<Files> {
  const last = lastOpened.get(git);
  if (last?.commit === commit) return last.files;
  const inRoot = git.at(root);
  const files = { fs: await treeFileSystem(inRoot, commit, root), root, history: gitHistory(inRoot, commit) };
  lastOpened.set(git, { commit, files });
  return files;
}

export function filesIn(root: string): Files {
  return { fs: nodeFs, root };
}

/** As it is written, byte order mark included, so that it can be changed and written back. */
export function readFrom({ fs, root }: Files, path: string): Promise<string | undefined> {
  return ifExists(readText(fs, join(root, path), { keepBom: true }));
}

export function loadPlanFrom({ fs, root }: Files, { settings, stream }: PlanHome): Promise<StoredPlan> {
  return loadPlan(fs, root, stream ? { flat: true } : settings.plan);
}

/** The plan for someone who has `code`. A stream's stories are done if `code` holds their evidence. */
export async function loadPlanFor(code: Files, home: PlanHome): Promise<StoredPlan> {
  if (!home.stream) return loadPlan(code.fs, code.root, { ...home.settings.plan, history: code.history });
  const stored = await loadPlanFrom(filesIn(home.stream.planRoot), home);
  const { evidence: recorded, diagnostics } = await loadEvidence(code.fs, code.root, home.stream.evidenceFolder);
  const evidence = upgradeEvidence(stored.plan, recorded);
  const holds = (story: Story): boolean => {
    const covered = evidence[story.id]?.fingerprints;
    return (
      covered !== undefined &&
      !changedFingerprints(covered, storyFingerprints(stored.plan, story, covered)).some((id) => id in covered)
    );
  };
  const stories = stored.plan.stories.map((story) => (holds(story) ? { ...story, status: "done" as const } : story));
  return {
    ...stored,
    evidence,
    plan: { ...stored.plan, stories },
    diagnostics: [...stored.diagnostics, ...diagnostics],
  };
}

/** A plan that is half read would make finished stories look unfinished. */
export function refuseUnreadable({ diagnostics }: StoredPlan): void {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw toError(errors, { code: "unreadable-plan" });
}

export function protectionOf(stored: StoredPlan, stream: StreamTarget | undefined): Protection {
  return stream ? { also: [stream.evidenceFolder] } : { stored };
}
