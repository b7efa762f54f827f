import { randomBytes } from "node:crypto";
import { join } from "node:path";
import type { Repo } from "../repo.js";
import { discardFolders, listTrash } from "./folders.js";
import { loadTemplate, type Template } from "./private-repository.js";
import { type Need, runSetup } from "./run-setup.js";
import { type SavedSetup, SetupCache, storeOf } from "./setup-cache.js";
import { Workspace } from "./workspace.js";

/** A pinned set-up is lost with its checkout, so up to this many idle ones are kept for jobs that can use them. */
const PINNED_KEPT = 3;

interface Idle {
  workspace: Workspace;
  owner?: string | undefined;
  /** Only its owner may have it. An agent's session can be continued only in the folder where it began. */
  isReserved?: boolean | undefined;
}

/** A job that is looking for a saved set-up, or running its own. */
interface Search {
  key: string;
  commit: string;
  done: Promise<unknown>;
}

/** Checkouts that serve one job after another. Each job finds its commit and what the set-up made, and nothing else. */
export class Pool {
  readonly #repo: Repo;
  readonly #folder: string;
  readonly #isConfined: boolean;
  readonly #cache: SetupCache;
  readonly #all = new Set<Workspace>();
  readonly #searches = new Set<Search>();
  #idle: Idle[] = [];
  #template: Promise<Template> | undefined;

  constructor(repo: Repo, folder: string, isConfined: boolean) {
    this.#repo = repo;
    this.#folder = folder;
    this.#isConfined = isConfined;
    this.#cache = new SetupCache(repo, folder);
  }

  /** A workspace with the commit checked out. `undefined` if the set-up fails. */
  async acquire(need: Need): Promise<Workspace | undefined> {
    const { commit, copy, env, setup, isLayered } = need;
    if (setup === undefined && copy.length === 0) return this.#workspaceWith(undefined, need);
    const key = await this.#cache.keyOf(setup, copy, { isConfined: this.#isConfined, isLayered, env });
    const found = this.#findOrSetUp(key, need, [...this.#searches]);
    const search = { key, commit, done: found.catch(() => {}) };
    this.#searches.add(search);
    const saved = await found.finally(() => this.#searches.delete(search));
    if (!saved) return undefined;
    if (saved instanceof Workspace) return saved;
    if (!this.#isUsable(saved)) return this.#setUp(key, need);
    return this.#workspaceWith(saved, need).catch(async () => {
      // Another process, or the user, has cleared it away. A fault of any other kind will show again.
      await this.#cache.drop([saved]);
      return this.#setUp(key, need);
    });
  }

  /** Jobs that start together share one set-up: each waits for the earlier ones that are likely to serve it. */
  async #findOrSetUp(key: string, need: Need, earlier: Search[]): Promise<SavedSetup | Workspace | undefined> {
    const find = (): Promise<SavedSetup | undefined> =>
      this.#cache.find(key, need.commit, (saved) => this.#isUsable(saved));
    if (need.fresh && need.setup !== undefined) return this.#setUp(key, need);
    let saved = await find();
    for (const other of earlier) {
      if (saved || other.key !== key || !(await this.#cache.isAlike(key, other.commit, need.commit))) continue;
      await other.done;
      saved = await find();
    }
    return saved ?? this.#setUp(key, need);
  }

  #isUsable({ files }: SavedSetup): boolean {
    return (
      !files.isPinned || this.#idle.some(({ workspace, isReserved }) => workspace.path === files.origin && !isReserved)
    );
  }

  /**
   * Runs the set-up in a new checkout, since only there do access times show what it reads. An idle one is removed for
   * it.
   */
  async #setUp(key: string, need: Need): Promise<Workspace | undefined> {
    const { commit, copy, setup } = need;
    const isSpare = ({ saved }: Workspace): boolean => !saved?.files.isPinned || this.#idle.length > PINNED_KEPT;
    const replaced = this.#take(({ isReserved, workspace }) => !isReserved && isSpare(workspace));
    if (replaced) await this.remove(replaced);
    const workspace = this.#newWorkspace();
    await workspace.create(commit, await this.#loadTemplate());
    const folder = this.#cache.newFolder();
    const result = await runSetup(this.#repo, workspace, need, storeOf({ folder }));
    if (!result) return this.remove(workspace).then(() => undefined);
    const isLasting = setup !== undefined && !result.files.isPinned && result.copiedAnew.length === copy.length;
    const saved = { ...result, folder, key, commit, isLasting };
    await workspace.reset(commit, await this.#loadTemplate(), saved);
    await this.#cache.add(saved, new Set([...this.#all].map((each) => each.saved)));
    return workspace;
  }

  async #workspaceWith(saved: SavedSetup | undefined, { commit, owner }: Need): Promise<Workspace> {
    const idle = this.#takeFor(saved, owner);
    const template = await this.#loadTemplate();
    if (idle) {
      try {
        await idle.reset(commit, template, saved);
        return idle;
      } catch (error) {
        // A job can leave its folder beyond repair.
        await this.remove(idle);
        if (saved?.files.isPinned) throw error;
      }
    }
    const workspace = this.#newWorkspace();
    await workspace.create(commit, template, saved);
    return workspace;
  }

  #takeFor(saved: SavedSetup | undefined, owner: string | undefined): Workspace | undefined {
    if (saved?.files.isPinned) return this.#take(({ workspace }) => workspace.path === saved.files.origin);
    return (
      this.#take((idle) => owner !== undefined && idle.owner === owner) ??
      this.#take(({ workspace, isReserved }) => !isReserved && workspace.saved === saved) ??
      this.#take(({ isReserved }) => !isReserved)
    );
  }

  #take(matches: (idle: Idle) => boolean): Workspace | undefined {
    const index = this.#idle.findIndex(matches);
    return index < 0 ? undefined : this.#idle.splice(index, 1)[0]?.workspace;
  }

  /** The set-up's files are searched for this name, so it must be too long to occur by chance. */
  #newWorkspace(): Workspace {
    const workspace = new Workspace(this.#repo, join(this.#folder, randomBytes(8).toString("hex")));
    this.#all.add(workspace);
    return workspace;
  }

  #loadTemplate(): Promise<Template> {
    this.#template ??= loadTemplate(this.#repo);
    return this.#template;
  }

  giveBack(workspace: Workspace, claim: Omit<Idle, "workspace"> = {}): void {
    this.#idle.push({ ...claim, workspace });
  }

  unreserve(owner: string): void {
    for (const idle of this.#idle) if (idle.owner === owner) idle.isReserved = false;
  }

  /**
   * Notes how a command ended there. True if it should be run again: it failed on an earlier run's set-up, on which
   * nothing has passed in this one, and something on the machine may have changed since.
   */
  async dropIfOutdated({ saved }: Workspace, hasPassed: boolean): Promise<boolean> {
    if (saved && hasPassed) saved.hasPassed = true;
    if (!saved?.isInherited || saved.hasPassed) return false;
    await this.#cache.drop([saved]);
    return true;
  }

  remove(workspace: Workspace): Promise<void> {
    this.#all.delete(workspace);
    return workspace.remove();
  }

  /** Saves set-ups for the next run. With `keepsFolder`, the checkouts stay, since one holds work. */
  async close(keepsFolder: boolean): Promise<void> {
    this.#idle = [];
    const doomed = [...(await listTrash(this.#repo)), ...(await this.#cache.close())];
    await discardFolders(this.#repo, keepsFolder ? doomed : [...doomed, this.#folder]);
  }
}
