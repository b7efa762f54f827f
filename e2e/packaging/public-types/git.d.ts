import { BmadError, Diagnostic, ReadableFileSystem } from "@bmad/core";
type Environment = Readonly<Record<string, string | undefined>>;
interface GitOptions {
  input?: string;
  env?: Environment;
  timeoutMs?: number;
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
export declare function gitFailure(args: readonly string[], { stderr, stdout }: GitResult): BmadError;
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
interface CommitRules {
  sign?: boolean | undefined;
  signOff?: boolean | undefined;
  hook?: boolean | undefined;
}
interface Committer {
  commit(tree: string, commit: NewCommit): Promise<string>;
  check(message: string): Promise<void>;
}
export declare function signsCommits(git: Git, { sign }: CommitRules): Promise<boolean>;
export declare function withoutKeyAgents(env: Environment): Environment;
export declare function openCommitter(git: Git, { sign, signOff, hook }?: CommitRules): Promise<Committer>;
interface PushTarget {
  remote: string;
  base: string;
  urls: string[];
  login?: {
    origin: string;
    token: string;
  } | undefined;
}
export declare function findPushTarget(git: Git, branch: string): Promise<PushTarget | undefined>;
export declare function fetchBranch(git: Git, target: PushTarget, branch: string): Promise<string | undefined>;
export declare function checkPush(git: Git, target: PushTarget, commit: string): Promise<void>;
export declare function pushBranch(git: Git, target: PushTarget, commit: string, branch: string): Promise<string>;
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
export declare function lockfileCommand(path: string): string | undefined;
interface TextConflict {
  path: string;
  base: string | undefined;
  ours: string;
  theirs: string;
}
export declare function settleText({ path, base, ours, theirs }: TextConflict): string | undefined;
interface Subject {
  type: "feat" | "fix" | "docs" | "test" | "chore";
  title: string;
  story: string;
}
export declare const subjectFields: readonly ["type", "title", "title_lower", "story"];
export declare function withoutReferences(text: string): string;
export declare function formatSubject(pattern: string, { type, title, story }: Subject): string;
export declare function proposeSubjectPattern(subjects: readonly string[]): string | undefined;
export declare function treeFileSystem(git: Git, ref: string, root: string): Promise<ReadableFileSystem>;
interface TrialMerge {
  tree: string;
  conflicts: string[];
}
export declare function trialMerge(git: Git, ours: string, theirs: string): Promise<TrialMerge>;
export declare function mergeBase(git: Git, a: string, b: string): Promise<string | undefined>;
export declare function holdsChanges(git: Git, target: string, commit: string): Promise<boolean>;
interface UnmergedFile {
  base: string | undefined;
  ours: string | undefined;
  theirs: string | undefined;
  asLeft: string | undefined;
}
export declare function unmergedPaths(git: Git): Promise<string[]>;
export declare function loadUnmerged(git: Git, path: string): Promise<UnmergedFile>;
export declare function refuseOldGit(git: Git): Promise<void>;
interface Worktree {
  path: string;
  branch: string | undefined;
  locked: string | undefined;
}
export declare function listWorktrees(git: Git): Promise<Worktree[]>;
export declare function addScratchWorktree(git: Git, path: string, commit: string): Promise<void>;
export declare function forgetScratchWorktree(git: Git, path: string): Promise<void>;
export type {
  CommitRules,
  Committer,
  Environment,
  FileChange,
  Git,
  GitOptions,
  GitResult,
  NewCommit,
  PinChange,
  PinOptions,
  Pinning,
  PushTarget,
  RemoteOptions,
  RemoteSnapshot,
  Repository,
  Subject,
  TextConflict,
  TrialMerge,
  UnmergedFile,
  Worktree
};
