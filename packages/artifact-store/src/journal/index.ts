export { type FileLock, type LockOptions, tryLock, withLock } from "../lock.js";
export { type Journal, loadJournal, openJournal } from "./journal.js";
