import { Diagnostic, FileSystem, ReadableFileSystem } from "@bmad/core";
import * as z from "zod";
export declare function setMarkedBlock(text: string | undefined, id: string, content: string): string;
interface LockOptions {
  lockFile?: string;
}
declare const lockSchema: z.ZodObject<{
  version: z.ZodLiteral<1>;
  sources: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodString>>;
  files: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodDiscriminatedUnion<[z.ZodObject<{
    kind: z.ZodEnum<{
      file: "file";
      seed: "seed";
    }>;
    hashes: z.ZodArray<z.ZodString>;
    undo: z.ZodOptional<z.ZodString>;
  }, z.core.$strip>, z.ZodObject<{
    kind: z.ZodLiteral<"block">;
    id: z.ZodString;
    hashes: z.ZodArray<z.ZodString>;
    was: z.ZodOptional<z.ZodEnum<{
      absent: "absent";
      unterminated: "unterminated";
    }>>;
  }, z.core.$strip>, z.ZodObject<{
    kind: z.ZodLiteral<"json">;
    entries: z.ZodArray<z.ZodObject<{
      at: z.ZodArray<z.ZodString>;
      value: z.ZodUnknown;
      append: z.ZodOptional<z.ZodBoolean>;
      marker: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    containers: z.ZodArray<z.ZodObject<{
      at: z.ZodArray<z.ZodString>;
      was: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    was: z.ZodOptional<z.ZodNullable<z.ZodString>>;
  }, z.core.$strip>], "kind">>>;
  folders: z.ZodDefault<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
type Lock = z.output<typeof lockSchema>;
export declare function loadLock(fs: ReadableFileSystem, root: string, { lockFile }?: LockOptions): Promise<Lock>;
export declare function hasLock(fs: ReadableFileSystem, root: string, { lockFile }?: LockOptions): Promise<boolean>;
type Output = FileOutput | BlockOutput | JsonOutput | FolderOutput;
interface FileOutput {
  kind: "file" | "seed";
  path: string;
  text: string;
  amends?: boolean;
  hints?: {
    clash?: string;
    edited?: string;
  };
}
interface BlockOutput {
  kind: "block";
  path: string;
  id: string;
  text: string;
}
interface JsonOutput {
  kind: "json";
  path: string;
  entries: JsonEntry[];
}
interface JsonEntry {
  at: string[];
  value: unknown;
  append?: boolean;
  marker?: string;
}
interface FolderOutput {
  kind: "folder";
  path: string;
}
interface Change {
  path: string;
  action: "create" | "update" | "delete";
  before?: string;
  after?: string;
}
interface FilePlan {
  changes: Change[];
  diagnostics: Diagnostic[];
  interimLock?: string;
  lockFile?: string;
  prune?: string[];
  sweep?: string[];
}
export declare function planChange(path: string, before: string | undefined, after: string | undefined): Change[];
export declare function renderDiff({ path, before, after }: Change): string;
export declare function applyPlan(fs: FileSystem, root: string, plan: FilePlan): Promise<void>;
interface TextFile {
  path: string;
  text: string;
}
interface FileState {
  text?: string;
  realPath: string;
  problem?: Diagnostic;
}
interface Snapshot {
  lock: Lock;
  lockText: string | undefined;
  lockFile?: string;
  files: Map<string, FileState>;
  folders: Set<string>;
}
export declare function loadSnapshot(fs: ReadableFileSystem, root: string, outputs?: readonly Output[], { lockFile }?: LockOptions): Promise<Snapshot>;
export declare function loadEditedFiles(fs: ReadableFileSystem, root: string, paths: readonly string[], options?: LockOptions): Promise<TextFile[]>;
interface PlanFilesOptions {
  sources?: Record<string, string>;
  force?: boolean;
  replace?: readonly string[];
}
export declare function planFiles(snapshot: Snapshot, outputs: readonly Output[], options?: PlanFilesOptions): FilePlan;
export declare function planRemoval(snapshot: Snapshot): FilePlan;
export type {
  Change,
  FilePlan,
  JsonEntry,
  Lock,
  LockOptions,
  Output,
  PlanFilesOptions,
  Snapshot,
  TextFile
};
