import { Diagnostic, ReadableFileSystem } from "@bmad/core";
type Environment = Readonly<Record<string, string | undefined>>;
interface GitOptions {
  input?: string;
  env?: Environment;
}
interface GitResult {
  exitCode: number;
  stdout: Buffer;
  stderr: string;
}
interface Git {
  readonly cwd: string;
  run(args: readonly string[], options?: GitOptions): Promise<string>;
  attempt(args: readonly string[], options?: GitOptions): Promise<GitResult>;
  at(cwd: string, env?: Environment): Git;
}
export declare function withoutRepositoryVariables(env: Environment): Environment;
export declare function openGit(cwd: string, environment: Environment): Git;
export declare function splitPaths(output: string): string[];
interface FileChange {
  path: string;
  change: "added" | "modified" | "deleted";
}
export declare function changedFiles(git: Git, from: string, to: string): Promise<FileChange[]>;
export declare function diff(git: Git, from: string, to: string): Promise<string>;
export declare function withIdentity(git: Git, name: string): Promise<Git>;
interface NewCommit {
  parents: string[];
  message: string;
}
export declare function commitTree(git: Git, tree: string, { parents, message }: NewCommit): Promise<string>;
export declare function mergeIntoFiles(git: Git, commit: string): Promise<string[]>;
interface RemoteOptions {
  cacheFolder: string;
  env: Environment;
  pin?: string;
  refresh?: boolean;
}
interface RemoteSnapshot {
  remote: string;
  commit: string;
  root: string;
  diagnostics: Diagnostic[];
}
export declare function loadRemote(remote: string, options: RemoteOptions): Promise<RemoteSnapshot>;
interface PinChange {
  remote: string;
  from: string | null;
  to: string;
  files: FileChange[] | null;
}
interface Pinning {
  pins: Record<string, string>;
  changes: PinChange[];
  diagnostics: Diagnostic[];
}
interface PinOptions extends Pick<RemoteOptions, "cacheFolder" | "env"> {
  pins: Readonly<Record<string, string>>;
  move: boolean;
}
export declare function pinRemotes(remotes: readonly string[], options: PinOptions): Promise<Pinning>;
export declare function withoutCredentials(text: string): string;
interface Repository {
  root: string;
  commonDir: string;
  prefix: string;
}
export declare function findRepository(git: Git): Promise<Repository | undefined>;
export declare function resolveCommit(git: Git, ref: string): Promise<string | undefined>;
export declare function branchTip(git: Git, branch: string): Promise<string | undefined>;
export declare function currentBranch(git: Git): Promise<string | undefined>;
export declare function isAncestor(git: Git, ancestor: string, descendant: string): Promise<boolean>;
export declare function forkPoint(git: Git, ref: string, commit: string): Promise<string | undefined>;
export declare function moveBranch(git: Git, branch: string, to: string, from: string | undefined): Promise<void>;
export declare function deleteBranch(git: Git, branch: string): Promise<void>;
export declare function uncommittedPaths(git: Git, { ignored }?: {
  ignored?: boolean;
}): Promise<string[]>;
export declare function treeFileSystem(git: Git, ref: string, root: string): Promise<ReadableFileSystem>;
interface TrialMerge {
  tree: string;
  conflicts: string[];
}
export declare function trialMerge(git: Git, ours: string, theirs: string): Promise<TrialMerge>;
export declare function mergeBase(git: Git, a: string, b: string): Promise<string | undefined>;
export declare function holdsChanges(git: Git, target: string, commit: string): Promise<boolean>;
interface Worktree {
  path: string;
  branch: string | undefined;
  locked: string | undefined;
}
export declare function listWorktrees(git: Git): Promise<Worktree[]>;
export declare function addScratchWorktree(git: Git, path: string, commit: string): Promise<void>;
export declare function forgetScratchWorktree(git: Git, path: string): Promise<void>;
export type {
  Environment,
  FileChange,
  Git,
  GitOptions,
  GitResult,
  NewCommit,
  PinChange,
  PinOptions,
  Pinning,
  RemoteOptions,
  RemoteSnapshot,
  Repository,
  TrialMerge,
  Worktree
};
