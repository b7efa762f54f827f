import { BmadError, Diagnostic, FileSystem, ReadableFileSystem } from "@bmad/core";
import * as z from "zod";
interface TextFile {
  path: string;
  text: string;
}
interface AgentTweaks {
  model?: string;
  extraContext?: string;
  extraRules?: readonly string[];
}
interface AgentLayers {
  name: string;
  base?: TextFile;
  remote?: boolean;
  tweaks?: AgentTweaks;
  override?: TextFile;
  description?: string;
}
interface Agent {
  name: string;
  description: string;
  prompt: string;
  model?: string;
  fields?: Record<string, unknown>;
}
interface Composition {
  agent?: Agent;
  diagnostics: Diagnostic[];
}
export declare function composeAgent(layers: AgentLayers): Composition;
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
interface Team {
  agents: readonly Agent[];
  guide: string;
}
interface Target {
  agentPath(name: string): string;
  render(team: Team): {
    outputs: Output[];
    diagnostics: Diagnostic[];
  };
}
export declare function findNamesakes(fs: ReadableFileSystem, root: string, target: Target, names: readonly string[]): Promise<Diagnostic[]>;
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
interface Override {
  name: string;
  path: string;
  text: string | undefined;
  base: string | undefined;
  backedUp: boolean;
}
interface Upstream {
  agent: Agent;
  origin: string;
}
export declare function loadOverride(fs: ReadableFileSystem, root: string, name: string): Promise<Override>;
export declare function overrideHolds({ text: held }: Override, text: string | undefined): boolean;
export declare function planEject(override: Override, upstream: Upstream, edited?: string): FilePlan;
export declare function planOverrideMerge(override: Override, upstream: Upstream): FilePlan;
export declare function planUneject({ name, path, text, base, backedUp }: Override): FilePlan;
export declare function checkOverride({ name, path, text, base }: Override, upstream: Agent): Diagnostic[];
interface AgentCatalog<File> {
  resources: readonly {
    kind: string;
    module: string;
    name: string;
  }[];
  get(name: string, kind: "agent"): File;
}
interface RosterOptions<File> {
  module: string;
  named: readonly string[];
  sources: AgentCatalog<File>;
  builtins: AgentCatalog<File>;
  overrides: AgentCatalog<File>;
}
interface Seat<File> {
  name: string;
  key?: string;
  base?: File;
  override?: File;
}
interface Roster<File> {
  seats: Seat<File>[];
  unknown: {
    key: string;
    error: BmadError;
  }[];
}
export declare function assignSeats<File>(options: RosterOptions<File>): Roster<File>;
export declare function seatName(typed: string, module: string): string;
type Scalar = string | number | boolean | null;
interface ProjectState {
  name?: string | undefined;
  phase: string | null;
  [key: string]: Scalar | Scalar[] | Record<string, Scalar> | undefined;
}
export declare function updateProjectState(text: string | undefined, state: ProjectState): string;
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
export declare function applyPlan(fs: FileSystem, root: string, plan: FilePlan): Promise<void>;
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
interface ClaudeHooks {
  script: TextFile;
  settings: {
    env: Record<string, string>;
    hooks: Record<string, unknown[]>;
  };
}
export declare function claudeTarget(hooks?: ClaudeHooks): Target;
export declare function findDisabledHooks(fs: ReadableFileSystem, root: string): Promise<Diagnostic[]>;
interface GuideFacts {
  name?: string;
  description?: string;
  type?: string;
  stack?: readonly string[];
  setup?: string;
  test?: string;
  paths?: {
    code?: string;
    artifacts?: string;
    context?: string;
  };
  agents: readonly string[];
  autonomy?: string;
}
export declare function renderGuide(facts: GuideFacts): string;
export declare function opencodeTarget(): Target;
export type {
  Agent,
  AgentCatalog,
  AgentLayers,
  AgentTweaks,
  Change,
  ClaudeHooks,
  Composition,
  FilePlan,
  GuideFacts,
  JsonEntry,
  Lock,
  LockOptions,
  Output,
  Override,
  PlanFilesOptions,
  ProjectState,
  Roster,
  RosterOptions,
  Seat,
  Snapshot,
  Target,
  Team,
  TextFile,
  Upstream
};
