export { type ArchiveOptions, archiveStream } from "./archive.js";
export { loadBasePlan } from "./base.js";
export { type Collision, type Collisions, findCollisions, type Recall } from "./collisions.js";
export { type CreateStreamOptions, createStream, type StreamResult } from "./create.js";
export { describeStream } from "./describe.js";
export { type BranchState, inspectStream, inspectWorktree, type Reading, type WorktreeState } from "./inspect.js";
export { followWorktree } from "./moved-worktree.js";
export {
  currentStream,
  findProject,
  findStreamAt,
  findUnusedPlan,
  moveProject,
  registerProject,
  streamAt,
  unregisterProject,
} from "./projects.js";
export { restoreStream } from "./restore.js";
export { evidenceFolderOf, preparedFor, syncStream } from "./sync.js";
export { checkActive, checkRepoExists, getStream, type Workspace } from "./workspace.js";
export { addWorktree, removeWorktree, switchStream } from "./worktree.js";
