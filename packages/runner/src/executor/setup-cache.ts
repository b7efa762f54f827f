import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { basename, delimiter, dirname, join } from "node:path";
import { ifExists, ignoreError } from "@bmad/core";
import { changedFiles, type FileChange } from "@bmad/git";
import { listFolder } from "../files.js";
import { isWithin } from "../gates/protection.js";
import { type Repo, shortHash } from "../repo.js";
import { discardFolders } from "./folders.js";
import type { SetupFiles } from "./setup-files.js";
import { affectsSetup, MANIFESTS_ONLY, type SetupInputs } from "./setup-inputs.js";

const VERSION = 2;
const RECORD = "setup.json";
/** Stories differ in what they install, so this many are kept during a run, beside those in use. */
const KEPT_IN_RUN = 4;
const KEPT_AFTER_RUN = 2;
/** An install with no lockfile goes out of date, and a repository may never be run again. */
const MAX_AGE_MS = 14 * 24 * 60 * 60 * 1000;

/** What a set-up did. Paths are from the top of the checkout. */
export interface SetupResult {
  files: SetupFiles;
  /** `undefined` if the disk cannot tell. */
  inputs: SetupInputs | undefined;
  /** The files that it made and git does not ignore. */
  scaffolding: string[];
  /** What is never work: all that was copied in, and what it made that git ignores. */
  excluded: string[];
  /** The entries of `run.copy` that are not among `files`, and are copied for each job. */
  copiedAnew: string[];
}

export interface SavedSetup extends SetupResult {
  /** Holds `files`, at `storeOf`. */
  folder: string;
  key: string;
  commit: string;
  /** A later run may use it. It may not if it is pinned, or holds copies of the user's files, which may be secret. */
  isLasting: boolean;
  /** An earlier run made it. */
  isInherited?: boolean;
  /** A command has passed on it in this run. */
  hasPassed?: boolean;
}

export function storeOf({ folder }: Pick<SavedSetup, "folder">): string {
  return join(folder, "files");
}

/** Set-ups that have run, so that each serves every commit on which it would do the same, in this run and the next. */
export class SetupCache {
  readonly #repo: Repo;
  /** Where those of this run are. */
  readonly #own: string;
  /** Where they outlast it. */
  readonly #shared: string;
  /** The last used comes first. */
  #saved: SavedSetup[] = [];
  #loaded: Promise<void> | undefined;
  readonly #changes = new Map<string, Promise<FileChange[] | undefined>>();

  constructor(repo: Repo, folder: string) {
    this.#repo = repo;
    this.#own = folder;
    this.#shared = `${repo.scratch}.setups`;
  }

  newFolder(): string {
    return join(this.#own, `setup-${randomUUID()}`);
  }

  /** All that a set-up depends on outside the commit. A folder on PATH changes when a program in it is upgraded. */
  async keyOf(
    setup: string | undefined,
    copy: readonly string[],
    mode: { isConfined: boolean; isLayered: boolean; env?: Record<string, string> | undefined },
  ): Promise<string> {
    const { env, root, prefix } = this.#repo;
    const variables = ["PATH", "NODE_ENV", ...(setup?.match(/(?<=\$\{?)\w+/g) ?? [])].map((name) => env[name]);
    const paths = [...(env.PATH ?? "").split(delimiter), ...copy.map((path) => join(root, path))];
    const stats = await Promise.all(paths.map((path) => stat(path).catch(() => undefined)));
    const times = stats.map((each) => each?.mtimeMs);
    return shortHash(JSON.stringify([VERSION, setup, copy, prefix, mode, variables, times]));
  }

  async find(key: string, commit: string, isUsable: (saved: SavedSetup) => boolean): Promise<SavedSetup | undefined> {
    this.#loaded ??= this.#load();
    await this.#loaded;
    for (const saved of this.#saved.filter((each) => each.key === key && isUsable(each))) {
      const changes = await this.#changesBetween(saved.commit, commit);
      const tops = [...saved.files.tops, ...saved.files.layered];
      const isInTheWay = ({ path }: FileChange): boolean =>
        tops.some((top) => isWithin(`/${path}`, top) || isWithin(top, `/${path}`));
      if (!changes || changes.some((change) => isInTheWay(change) || affectsSetup(saved.inputs, change))) continue;
      if (!this.#saved.includes(saved)) continue;
      this.#saved = [saved, ...this.#saved.filter((each) => each !== saved)];
      return saved;
    }
    return undefined;
  }

  /** Whether a set-up at one commit is likely to serve the other, to judge by what the last one read. */
  async isAlike(key: string, one: string, other: string): Promise<boolean> {
    const { inputs } = this.#saved.find((each) => each.key === key) ?? { inputs: MANIFESTS_ONLY };
    return (await this.#changesBetween(one, other))?.every((change) => !affectsSetup(inputs, change)) === true;
  }

  /** `inUse` are those that a checkout has a copy of. */
  async add(saved: SavedSetup, inUse: ReadonlySet<SavedSetup | undefined>): Promise<void> {
    this.#saved.unshift(saved);
    await this.drop(this.#saved.slice(KEPT_IN_RUN).filter((each) => !inUse.has(each)));
  }

  async drop(doomed: readonly SavedSetup[]): Promise<void> {
    this.#saved = this.#saved.filter((each) => !doomed.includes(each));
    const folders = doomed.map(({ folder }) => folder);
    await discardFolders(this.#repo, folders);
  }

  /** Keeps the latest for the next run, and gives the folders that can go. One on which nothing passed may be broken. */
  async close(): Promise<string[]> {
    const worthy = this.#saved.filter(
      ({ isLasting, isInherited, hasPassed }) => isLasting && (isInherited || hasPassed),
    );
    const kept = worthy.slice(0, KEPT_AFTER_RUN);
    for (const { folder, hasPassed: _, ...record } of kept.filter(({ isInherited }) => !isInherited)) {
      await mkdir(this.#shared, { recursive: true, mode: 0o700 });
      await ifExists(writeFile(join(folder, RECORD), JSON.stringify({ version: VERSION, ...record })));
      await ifExists(rename(folder, join(this.#shared, basename(folder))));
    }
    const surplus = this.#saved.filter((each) => each.isInherited && !kept.includes(each)).map(({ folder }) => folder);
    this.#saved = [];
    return [...surplus, ...(this.#loaded ? await this.#expired() : [])];
  }

  async #load(): Promise<void> {
    for (const { folder, isExpired } of await this.#listShared(this.#shared)) {
      const record = isExpired ? undefined : await readRecord(folder);
      if (record) this.#saved.push({ ...record, folder, isInherited: true });
    }
  }

  /** Those of every repository. */
  async #expired(): Promise<string[]> {
    const parent = dirname(this.#shared);
    const names = (await listFolder(parent)).filter((name) => /-[\da-f]{8}\.setups$/.test(name));
    const all = await Promise.all(names.map((name) => this.#listShared(join(parent, name))));
    return all.flat().flatMap(({ folder, isExpired }) => (isExpired ? folder : []));
  }

  /** The newest first. */
  async #listShared(shared: string): Promise<{ folder: string; isExpired: boolean }[]> {
    const listed = (await listFolder(shared)).map(async (name) => {
      const folder = join(shared, name);
      const savedMs = (await ifExists(stat(join(folder, RECORD))))?.mtimeMs ?? 0;
      return { folder, savedMs, isExpired: this.#repo.now().getTime() - savedMs > MAX_AGE_MS };
    });
    return (await Promise.all(listed)).sort((a, b) => b.savedMs - a.savedMs);
  }

  /** `undefined` if git has collected one of the commits. Each step of a task asks about the same ones. */
  #changesBetween(from: string, to: string): Promise<FileChange[] | undefined> {
    if (from === to) return Promise.resolve([]);
    const name = `${from} ${to}`;
    const changes = this.#changes.get(name) ?? changedFiles(this.#repo.git, from, to).catch(ignoreError());
    this.#changes.set(name, changes);
    for (const old of [...this.#changes.keys()].slice(0, -32)) this.#changes.delete(old);
    return changes;
  }
}

/** `undefined` for one that is damaged or of another version. It only costs a set-up. */
async function readRecord(folder: string): Promise<SavedSetup | undefined> {
  try {
    const record = JSON.parse(await readFile(join(folder, RECORD), "utf8")) as SavedSetup & { version: number };
    return record.version === VERSION ? record : undefined;
  } catch {
    return undefined;
  }
}
