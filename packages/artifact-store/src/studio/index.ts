export { type ArtifactFile, listArtifacts, readArtifact } from "./artifacts.js";
export { hideMarker, markedName } from "./marker.js";
export { checkStreamName } from "./names.js";
export type { ProjectChanges } from "./projects.js";
export type {
  Stream,
  StreamChoice,
  StreamId,
  StreamOutcome,
  StreamRecord,
  StudioProject,
  StudioSettings,
} from "./records.js";
export { type NewStream, type StreamChanges, type StreamFilter, streamRef } from "./streams.js";
export { openStudio, type Studio, type StudioOptions } from "./studio.js";
