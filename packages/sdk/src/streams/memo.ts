/** Remembers what was derived from a project's files. It is of use only beside a watcher that makes it forget. */
export interface Memo {
  recall<T>(project: string, key: string, derive: () => Promise<T>): Promise<T>;
  /** Without a key, all of the project's. */
  forget(project: string, key?: string): void;
}

export function createMemo(): Memo {
  const projects = new Map<string, Map<string, Promise<unknown>>>();
  return {
    recall<T>(project: string, key: string, derive: () => Promise<T>): Promise<T> {
      const known = projects.get(project) ?? new Map<string, Promise<unknown>>();
      projects.set(project, known);
      const value = (known.get(key) as Promise<T> | undefined) ?? derive();
      known.set(key, value);
      value.catch(() => known.delete(key));
      return value;
    },
    forget(project, key) {
      if (key === undefined) projects.delete(project);
      else projects.get(project)?.delete(key);
    },
  };
}
