import type { Stream, StudioProject } from "@bmad/artifact-store";

/** What a remembered value was derived from: the plan of a stream or a trunk, a project's runs, or all its streams. */
export type Source = Stream | StudioProject | "runs" | "streams";

/** A cache of what was derived from a project's files. It needs a watcher to invalidate it. */
export interface Memo {
  recall<T>(project: string, source: Source, what: string, derive: () => Promise<T>): Promise<T>;
  /** Without a source, all of the project's. */
  forget(project: string, source?: Source): void;
}

/** For a caller with no watcher. */
export const NO_MEMO: Memo = { recall: (_project, _source, _what, derive) => derive(), forget() {} };
