import * as z from "zod";

/** A registered repository. */
export interface StudioProject {
  name: string;
  repoPath: string;
  /** Absent if the project's folder has no `project.json`. */
  createdAt?: string;
  settings: Record<string, unknown>;
  /** The stream that was last switched to. */
  currentStream?: string | null;
  /** What its repository is known by, wherever it is. */
  history?: ProjectHistory;
  /** The project's folder in the store. */
  folder: string;
}

export interface ProjectHistory {
  /** The commits that have no parent. */
  roots: string[];
  /** From the top of the repository to the project: empty, or ending in `/`. */
  prefix: string;
}

export interface ProjectRename {
  from: string;
  to: string;
  at: string;
}

export type StreamOutcome = "merged" | "abandoned";

/** The content of `stream.json`. Fields that are not listed here are kept. */
export interface StreamRecord {
  name: string;
  project: string;
  status: "active" | "archived";
  type: string;
  /** A copy, for readers that cannot derive it from the artifacts. */
  phase: string | null;
  branch: string | null;
  worktree: string | null;
  createdAt: string;
  updatedAt: string;
  description?: string;
  outcome?: StreamOutcome;
  archivedAt?: string;
  /** The branch that the stream was cut from and merges into, and that branch's commit at the time. */
  trunk?: { branch: string | null; commit: string };
  /** Where the stream's branch keeps its test evidence, relative to the project's root. */
  evidenceFolder?: string;
  /** The tip of its branch when it was archived, until it has a branch that holds that commit again. */
  lastCommit?: string;
  /** An operation of several steps that has begun. Repeating the operation finishes it. */
  pending?: { action: string; [detail: string]: unknown };
}

export interface Stream extends StreamRecord {
  /** The folder that holds `stream.json` and the artifacts. */
  folder: string;
}

/** Names a stream. Its folder's name does not, since `my` + `app-x` and `my-app` + `x` spell the same. */
export type StreamId = Pick<StreamRecord, "project" | "name">;

/** One among the streams that have had a name: by its `createdAt`, or by a `name` that `streamRef` gave. */
export type StreamChoice = StreamId & { createdAt?: string };

/** The content of `config.json`. Fields that are not listed here are kept. */
export interface StudioSettings {
  /** Whether a new stream gets a worktree unless told otherwise. */
  createWorktree: boolean;
  theme: "system" | "light" | "dark";
  [other: string]: unknown;
}

const name = z.string().min(1);
// These reach git's command line, where a leading dash would make an option.
const ref = z.string().regex(/^[^-]/, "must not be empty or start with a dash");

export const registrySchema = z.looseObject({
  projects: z.array(z.looseObject({ name, repoPath: z.string().min(1), storePath: z.string().optional() })),
  renames: z.array(z.object({ from: name, to: name, at: z.string() })).optional(),
});

export const projectSchema = z.looseObject({
  name,
  repoPath: z.string(),
  createdAt: z.string().optional(),
  settings: z.record(z.string(), z.unknown()).default({}),
  currentStream: z.string().nullish(),
  history: z.object({ roots: z.array(ref), prefix: z.string() }).optional(),
});

export const markerSchema = z.looseObject({ name });

export const streamSchema: z.ZodType<StreamRecord> = z.looseObject({
  name,
  project: name,
  status: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["active", "archived"])),
  type: z.string().default("full"),
  phase: z.string().nullable().default(null),
  branch: ref.nullable().default(null),
  worktree: z.string().min(1).nullable().default(null),
  createdAt: z.string().default(""),
  updatedAt: z.string().default(""),
  description: z.string().optional(),
  outcome: z
    .enum(["merged", "abandoned"])
    .nullish()
    .transform((outcome) => outcome ?? undefined)
    .optional(),
  archivedAt: z.string().optional(),
  trunk: z.looseObject({ branch: ref.nullable(), commit: ref }).optional(),
  evidenceFolder: z.string().optional(),
  lastCommit: ref.optional(),
  pending: z.looseObject({ action: z.string() }).optional(),
});

export const settingsSchema: z.ZodType<StudioSettings> = z.looseObject({
  createWorktree: z.boolean().default(true),
  theme: z.enum(["system", "light", "dark"]).default("system"),
});
