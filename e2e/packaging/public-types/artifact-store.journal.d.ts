interface FileLock {
  release(): Promise<void>;
}
interface LockOptions {
  temporary?: boolean;
}
export declare function tryLock(path: string, { temporary }?: LockOptions): Promise<FileLock | undefined>;
export declare function withLock<T>(path: string, work: () => Promise<T>, options?: LockOptions): Promise<T>;
interface Journal<Entry> {
  append(entry: Entry): Promise<void>;
  close(): Promise<void>;
}
export declare function loadJournal(path: string): Promise<unknown[]>;
export declare function openJournal<Entry>(path: string): Promise<Journal<Entry>>;
export type {
  FileLock,
  Journal,
  LockOptions
};
