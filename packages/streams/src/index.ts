export { type ArchiveOptions, archiveStream, restoreStream } from "./archive.js";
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
} from "./projects.js";
export { evidenceFolderOf, preparedFor, syncStream } from "./sync.js";
export { checkActive, checkRepoExists, getStream, type Workspace } from "./workspace.js";
export { addWorktree, removeWorktree, switchStream } from "./worktree.js";
