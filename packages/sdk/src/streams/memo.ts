import type { Stream, StudioProject } from "@bmad/artifact-store";

/** What a remembered value was derived from: the plan of a stream or a trunk, a project's runs, or all its streams. */
export type Source = Stream | StudioProject | "runs" | "streams";

/** Remembers what was derived from a project's files. It is of use only beside a watcher that makes it forget. */
export interface Memo {
  recall<T>(project: string, source: Source, what: string, derive: () => Promise<T>): Promise<T>;
  /** Without a source, all of the project's. */
  forget(project: string, source?: Source): void;
}

type Values = Map<string, Promise<unknown>>;

export function createMemo(isWatched: (project: string) => boolean): Memo {
  const projects = new Map<string, Map<string, Values>>();
  return {
    recall<T>(project: string, source: Source, what: string, derive: () => Promise<T>): Promise<T> {
      if (!isWatched(project)) return derive();
      const sources = projects.get(project) ?? new Map<string, Values>();
      const values: Values = sources.get(keyOf(source)) ?? new Map<string, Promise<unknown>>();
      projects.set(project, sources.set(keyOf(source), values));
      const known = values.get(what) as Promise<T> | undefined;
      if (known) return known;
      const value = derive();
      values.set(what, value);
      value.catch(() => values.delete(what));
      return value;
    },
    forget(project, source) {
      if (source === undefined) return void projects.delete(project);
      projects.get(project)?.delete(keyOf(source));
      if (source !== "runs") projects.get(project)?.delete("streams");
    },
  };
}

/** For a caller with no watcher. */
export const NO_MEMO: Memo = { recall: (_project, _source, _what, derive) => derive(), forget() {} };

export function keyOf(source: Source): string {
  return typeof source === "string" ? source : `${source.folder} ${source.createdAt}`;
}
