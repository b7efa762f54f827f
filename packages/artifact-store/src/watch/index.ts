export { type FileChange, type Watcher, type WatchFilesOptions, watchFiles } from "./files.js";
export { type StudioChange, type WatchStudioOptions, watchStudio } from "./studio.js";
