export { cacheHome } from "./cache-home.js";
export {
  countBySeverity,
  type Diagnostic,
  formatDiagnostic,
  hasErrors,
  type Severity,
  toDiagnostic,
  toError,
} from "./diagnostics.js";
export {
  BmadError,
  type BmadErrorOptions,
  describeError,
  type ErrorKind,
  errorCode,
  errorMessage,
  ignoreError,
  isBmadError,
} from "./errors.js";
export {
  type DirectoryEntry,
  type FileKind,
  type FileStats,
  type FileSystem,
  ifExists,
  type ReadableFileSystem,
  type ReadTextOptions,
  readText,
  splitBom,
  throwIfMachineFault,
  withoutBom,
} from "./file-system.js";
export { isInside } from "./is-inside.js";
export { onAbort } from "./on-abort.js";
export { plainLine } from "./plain-line.js";
export { type ReplaceOptions, replaceFile } from "./replace-file.js";
export { suggest } from "./suggest.js";
export { abridge, counted, listSome, paragraphs } from "./wording.js";
