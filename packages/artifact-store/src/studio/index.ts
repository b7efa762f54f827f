export { type ArtifactFile, listArtifacts, readArtifact } from "./artifacts.js";
export { hideMarker, markedName } from "./marker.js";
export { checkStreamName } from "./names.js";
export type { ProjectChanges } from "./projects.js";
export type {
  ProjectHistory,
  ProjectRename,
  Stream,
  StreamChoice,
  StreamId,
  StreamOutcome,
  StreamRecord,
  StudioProject,
  StudioSettings,
} from "./records.js";
export type { StreamFilter } from "./stream-list.js";
export { type NewStream, type StreamChanges, streamRef } from "./streams.js";
export { openStudio, type Studio, type StudioOptions } from "./studio.js";
