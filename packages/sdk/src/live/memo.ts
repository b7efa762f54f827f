import type { Memo, Source } from "../context/store/memo.js";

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

export function keyOf(source: Source): string {
  return typeof source === "string" ? source : `${source.folder} ${source.createdAt}`;
}
