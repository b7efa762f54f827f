export {
  changedFiles,
  commitTree,
  diff,
  type FileChange,
  mergeIntoFiles,
  type NewCommit,
  snapshot,
  withIdentity,
} from "./commits.js";
export {
  type Environment,
  type Git,
  type GitOptions,
  type GitResult,
  openGit,
  withoutRepositoryVariables,
} from "./git.js";
export {
  branchTip,
  currentBranch,
  deleteBranch,
  findRepository,
  isAncestor,
  moveBranch,
  type Repository,
  resolveCommit,
  setBranch,
  uncommittedPaths,
} from "./repository.js";
export { treeFileSystem } from "./tree-file-system.js";
export {
  addScratchWorktree,
  forgetScratchWorktree,
  listWorktrees,
  resetScratchWorktree,
  type Worktree,
} from "./worktrees.js";
export { holdsChanges, mergeBase, type TrialMerge, trialMerge } from "./trial-merge.js";
