export { describeObjects, readBlobs } from "./blobs.js";
export {
  changedFiles,
  commitTree,
  diff,
  type FileChange,
  type NewCommit,
  withFixedIdentity,
  withIdentity,
} from "./commits.js";
export { type CommitRules, type Committer, openCommitter, signsCommits, withoutKeyAgents } from "./committer.js";
export {
  type Environment,
  type Git,
  type GitOptions,
  type GitResult,
  gitFailure,
  openGit,
  splitPaths,
  withoutRepositoryVariables,
} from "./git.js";
export { checkPush, fetchBranch, fetchPullHead, findPushTarget, type PushTarget, pushBranch } from "./push.js";
export { loadRemote, type RemoteOptions, type RemoteSnapshot } from "./remote.js";
export { type PinChange, type Pinning, type PinOptions, pinRemotes } from "./remote-pins.js";
export { withoutCredentials } from "./remote-spec.js";
export {
  branchTip,
  currentBranch,
  deleteBranch,
  findRepository,
  forkPoint,
  isAncestor,
  moveBranch,
  type Repository,
  resolveCommit,
  uncommittedPaths,
} from "./repository.js";
export { settleText, type TextConflict } from "./settle/text.js";
export { formatSubject, proposeSubjectPattern, type Subject, withoutReferences } from "./subjects.js";
export { treeFileSystem } from "./tree-file-system.js";
export { type ConflictSides, holdsChanges, mergeBase, mergeTree, type TrialMerge, trialMerge } from "./trial-merge.js";
export { loadUnmerged, type UnmergedFile, unmergedPaths } from "./unmerged.js";
export { refuseOldGit } from "./version.js";
export {
  forgetScratchWorktree,
  listWorktrees,
  type Worktree,
} from "./worktrees.js";
