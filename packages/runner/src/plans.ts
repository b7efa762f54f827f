import * as nodeFs from "node:fs/promises";
import { join } from "node:path";
import { loadEvidence, loadPlan, type StoredPlan } from "@bmad/artifact-store";
import { BmadError, hasErrors, ifExists, type ReadableFileSystem, readText, toError } from "@bmad/core";
import { type DocumentKind, documentKinds, type Story, storyFingerprints } from "@bmad/documents";
import { checkDocument } from "@bmad/gates";
import { type Git, treeFileSystem } from "@bmad/git";
import { type PlanTask, planWork, type Rating, ratingTask, selectStories } from "@bmad/planner";
import type { Playbook } from "./crew.js";
import { altered } from "./rules/protected.js";
import type { Site } from "./site.js";
import type { RunSpec } from "./state/spec.js";

/** A project's files, as a commit or a folder holds them. */
export interface Files {
  fs: ReadableFileSystem;
  root: string;
}

export type PlanHome = Pick<RunSpec, "settings" | "stream">;

/** A run's first steps all look at one commit, and so do those of each task. */
const lastOpened = new WeakMap<Git, { commit: string; files: Files }>();

/** `commit` is an id, and never a name that could move. */
export async function filesAt({ git, root }: Site, commit: string): Promise<Files> {
  const last = lastOpened.get(git);
  if (last?.commit === commit) return last.files;
  const files = { fs: await treeFileSystem(git.at(root), commit, root), root };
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
  if (!home.stream) return loadPlanFrom(code, home);
  const stored = await loadPlanFrom(filesIn(home.stream.planRoot), home);
  const { evidence, diagnostics } = await loadEvidence(code.fs, code.root, home.stream.evidenceFolder);
  const holds = (story: Story): boolean => {
    const covered = evidence[story.id]?.fingerprints;
    return covered !== undefined && altered(covered, storyFingerprints(stored.plan, story)).length === 0;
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

export type Planning = Pick<RunSpec, "intent" | "settings" | "greenfield">;

/** The tasks of a run. A request with no entry point has just one, its rating, until `rating` is given. */
export function planTasks(
  { intent, settings, greenfield }: Planning,
  stored: StoredPlan,
  { template }: Playbook,
  rating?: Rating,
): PlanTask[] {
  if (intent.request !== undefined && intent.epics.length + intent.stories.length > 0) {
    throw new BmadError(
      "request-with-filter",
      "A request brings its own stories, so --epic and --story do not apply.",
      {
        hint: "Leave out either the request or those flags.",
        kind: "usage",
      },
    );
  }
  const entry = intent.entry ?? rating?.entry ?? (intent.request === undefined ? "stories" : undefined);
  if (entry === undefined) return [ratingTask()];
  const { plan, proposedDependencies } = stored;
  const isReady = (kind: DocumentKind): boolean => !hasErrors(checkDocument(kind, stored, settings.gates));
  return planWork({
    ...settings,
    template,
    entry,
    rating,
    request: intent.request,
    plan,
    ready: entry === "stories" ? [] : documentKinds.filter(isReady),
    stories: selectStories(plan, intent),
    proposed: intent.inOrder ? undefined : (proposedDependencies ?? undefined),
    proposeDependencies: !intent.inOrder && settings.parallel > 1,
    greenfield,
  });
}
