export { type ArchiveOptions, archiveStream, restoreStream } from "./archive.js";
export { type Collision, type Collisions, findCollisions } from "./collisions.js";
export { type CreateStreamOptions, createStream, type StreamResult } from "./create.js";
export { describeStream } from "./describe.js";
export { type BranchState, inspectStream, type WorktreeState } from "./inspect.js";
export { currentStream, findProject, moveProject, registerProject, streamAt } from "./projects.js";
export { evidenceFolderOf, preparedFor, syncStream } from "./sync.js";
export { checkActive, checkRepoExists, getStream, type Workspace } from "./workspace.js";
export { addWorktree, removeWorktree, switchStream } from "./worktree.js";
