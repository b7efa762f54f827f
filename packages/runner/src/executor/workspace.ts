import { cp, lstat, mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, posix } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeArtifact } from "@bmad/artifact-store";
import { abridge, ifExists, isInside } from "@bmad/core";
import { commitTree, type Git } from "@bmad/git";
import type { Layer } from "@bmad/runtimes";
import { listFolder, readJson } from "../files.js";
import type { Repo } from "../repo.js";
import { copyIn } from "./copy-in.js";
import { type Difference, parseDifferences } from "./differences.js";
import { discardFolders } from "./folders.js";
import type { Work } from "./jobs.js";
import { findLeaks, type Screening, withoutLeaks } from "./leaks.js";
import { gitIn } from "./plumbing.js";
import { createRepository, type Template } from "./private-repository.js";
import { admit, withQuarantine } from "./quarantine.js";
import { type SavedSetup, storeOf } from "./setup-cache.js";
import { SetupCopy } from "./setup-files.js";
import { TICK_MS } from "./setup-inputs.js";
import { SetupLayer } from "./setup-layer.js";
import { type Scaffolding, stageWork } from "./staging.js";

const MAX_LEFT_OUT = 50;
/** What tools write for themselves whenever they run. Naming it would bury what the agent wrote. */
const TOOL_CACHE = /(^|\/)(__pycache__|\.DS_Store|\.\w+_cache|node_modules\/\.[^/]+)(\/|$)/;

interface Editing {
  key: string;
  /** The commit that the changes are measured from. */
  base: string;
  /** The document to be written, from the project's folder. It is work even if git ignores it. */
  output?: string | undefined;
}

export interface Call {
  run: string | undefined;
  key: string;
  id: string;
  role: string;
  runtime: string | undefined;
  /** What its work is screened by, should another process have to take it. */
  copy?: readonly string[];
  allowFiles?: readonly string[] | undefined;
}

/** What we must remember of a workspace after a crash. */
export interface Notes extends Scaffolding {
  /** The job whose changes the files hold. */
  editing?: Editing | undefined;
  /** The agent that was last started here. */
  call?: Call | undefined;
}

export interface Snapshot {
  work: Work;
  /** What was written and is not in the commit, from the top of the checkout: git ignores it, or it was copied in. */
  leftOut: string[];
}

/**
 * A checkout of ours, outside the user's. Whoever works in it finds a private repository there, so nothing that they do
 * with git reaches the user's. We never trust that one: our own commands use the user's, with an index of our own.
 */
export class Workspace {
  /** The top of the checkout. */
  readonly path: string;
  /** The project's folder in it. */
  readonly cwd: string;
  /** The private repository. */
  readonly gitDir: string;
  /** The user's repository, with this folder and our index. */
  readonly git: Git;
  readonly #index: string;
  readonly #repo: Repo;
  readonly #layer: SetupLayer;
  #notes: Notes = { scaffolding: [] };
  #setup: { saved: SavedSetup; copy: SetupCopy } | undefined;

  constructor(repo: Repo, path: string) {
    this.#repo = repo;
    this.path = path;
    this.cwd = join(path, repo.prefix);
    this.gitDir = `${path}.git`;
    this.#index = `${path}.index`;
    this.git = gitIn(repo, path, this.#index);
    this.#layer = new SetupLayer(repo, path);
  }

  /** The set-up whose files it has. */
  get saved(): SavedSetup | undefined {
    return this.#setup?.saved;
  }

  /** Every process that works here is to have this overlay. */
  get layer(): Layer | undefined {
    return this.#layer.mount;
  }

  async create(commit: string, template: Template, saved?: SavedSetup): Promise<void> {
    // It will hold the user's secrets.
    await mkdir(dirname(this.path), { recursive: true, mode: 0o700 });
    await mkdir(this.cwd, { recursive: true });
    await createRepository(template, this.gitDir, this.path, []);
    await this.checkOut(commit);
    await this.#furnish(saved);
  }

  /** Undoes all that the last job did. The files become exactly those of `commit`, and those that the set-up made. */
  async reset(commit: string, template: Template, saved: SavedSetup | undefined): Promise<void> {
    if (this.#notes.editing || this.#notes.call) await this.remember({ editing: undefined, call: undefined });
    await this.#layer.clear(saved?.files);
    if (saved !== this.saved) {
      await this.#layer.remove();
      await this.#setup?.copy.remove();
      this.#setup = undefined;
    }
    const tops = this.saved?.files.tops ?? [];
    await createRepository(template, this.gitDir, this.path, tops.includes(".git/modules") ? ["modules"] : []);
    await this.checkOut(commit);
    const { untracked, submodules } = await this.listForeign();
    await Promise.all([...untracked, ...submodules].map((path) => removeAllBut(tops, this.path, `/${path}`)));
    for (const path of [...submodules, this.#repo.prefix]) await mkdir(join(this.path, path), { recursive: true });
    await this.#furnish(saved);
  }

  /** Changes the tracked files alone. */
  async checkOut(commit: string): Promise<void> {
    await this.git.run(["read-tree", "--reset", "-u", commit]);
    await Promise.all([
      writeFile(join(this.gitDir, "HEAD"), `${commit}\n`),
      copyIndex(this.#index, join(this.gitDir, "index")),
    ]);
  }

  async #furnish(saved: SavedSetup | undefined): Promise<void> {
    this.#notes = { scaffolding: [] };
    if (!saved) return;
    this.#setup ??= { saved, copy: new SetupCopy(this.#repo, saved.files, storeOf(saved), this.path) };
    await this.#setup.copy.restore();
    await this.#layer.restore(saved.files, storeOf(saved));
    await copyIn(this.#repo, this.path, saved.copiedAnew);
    await writeFile(`${this.path}.json`, "{}");
    const { ctimeMs: preparedMs } = await stat(`${this.path}.json`);
    this.#notes = { scaffolding: saved.scaffolding, excluded: saved.excluded, preparedMs };
    // So that whatever the job writes has a later time.
    await sleep(TICK_MS);
  }

  /** The topmost paths whose content git does not track, whether it ignores them or not. */
  async listForeign(): Promise<{ untracked: string[]; submodules: string[] }> {
    const listing = `\0${await this.git.run(["ls-files", "-z", "-t", "--stage", "--others", "--directory"])}`;
    const found = (pattern: RegExp): string[] =>
      [...listing.matchAll(pattern)].map(([, path = ""]) => path.replace(/\/$/, ""));
    return { untracked: found(/\0\? ([^\0]+)/g), submodules: found(/\0\w 160000 \w+ \d\t([^\0]+)/g) };
  }

  async remember(change: Partial<Notes>): Promise<void> {
    this.#notes = { ...this.#notes, ...change };
    await writeArtifact(dirname(this.path), { path: `${basename(this.path)}.json`, text: JSON.stringify(this.#notes) });
  }

  /** False if the folder itself is gone. Its `.git` may be anything, since we never read that. */
  async isIntact(): Promise<boolean> {
    return (await ifExists(lstat(this.path)))?.isDirectory() === true;
  }

  /**
   * The files as one commit on the base, whatever the agent committed or checked out meanwhile. It is made in
   * quarantine, so what `screening` takes out never reaches the user's repository.
   */
  async snapshot(screening?: Screening): Promise<Snapshot | undefined> {
    const { editing } = this.#notes;
    if (!editing) return undefined;
    const { base, key } = editing;
    const output = editing.output && posix.join(this.#repo.prefix, editing.output);
    return withQuarantine(this.#repo, dirname(this.path), async (repo, folder) => {
      // Our index stays as it was checked out, so that `reset` writes each changed file again.
      const index = join(folder, "index");
      await copyIndex(this.#index, index);
      const git = gitIn(repo, this.path, index);
      const unstaged = await stageWork(git, { ...this.#notes, base, output, staged: await this.#staged(base) });
      const [tree, leftOut] = await Promise.all([git.run(["write-tree"]), this.#findLeftOut(unstaged)]);
      const left = { base, commit: await commitTree(repo.git, tree, { parents: [base], message: `Work on ${key}` }) };
      const work = screening ? await withoutLeaks(repo, folder, left, screening) : left;
      await admit(repo, this.#repo, work);
      return { work, leftOut };
    });
  }

  /** What a tool has written since `base` was checked out, as a commit. `undefined` if that may not be committed. */
  async written(base: string, screening: Screening): Promise<string | undefined> {
    await this.remember({ editing: { key: "tool", base } });
    const { work } = (await this.snapshot(screening)) ?? {};
    return work && (await findLeaks(this.#repo, work, screening)).length === 0 ? work.commit : undefined;
  }

  /** Of all that was not staged, what was written since the set-up. */
  async #findLeftOut(untracked: string[]): Promise<string[]> {
    const { preparedMs = 0 } = this.#notes;
    const { changed = [], added = [] } = (await this.#setup?.copy.findChanges()) ?? {};
    const copies = (this.saved?.copiedAnew ?? []).map((path) => `/${posix.join(this.#repo.prefix, path)}`);
    const written = [...changed, ...added, ...(await this.#layer.findWritten(untracked))].filter(
      (entry) => !copies.includes(entry),
    );
    for (const copy of copies) {
      if (((await ifExists(lstat(this.path + copy)))?.ctimeMs ?? 0) > preparedMs) written.push(copy);
    }
    const { tops = [], layered = [] } = this.saved?.files ?? {};
    const ours = [...tops, ...layered, ...copies];
    const leftOut = untracked.flatMap((path) => {
      const top = `/${path.replace(/\/$/, "")}`;
      if (!ours.some((each) => isInside(top, each) || isInside(each, top))) return TOOL_CACHE.test(path) ? [] : path;
      const inside = written.filter((entry) => isInside(entry, top) && !TOOL_CACHE.test(entry));
      return inside.length > 3 ? path : inside.map((entry) => entry.slice(1));
    });
    return abridge(leftOut, MAX_LEFT_OUT);
  }

  async #staged(base: string): Promise<Difference[]> {
    const index = join(this.gitDir, "index");
    const [theirs, ours] = await Promise.all([ifExists(readFile(index)), readFile(this.#index)]);
    if (!theirs || theirs.equals(ours)) return [];
    const listing = await this.git.attempt(["diff-index", "--cached", "--raw", "-z", base], {
      env: { GIT_INDEX_FILE: index },
    });
    return parseDifferences(listing.stdout.toString());
  }

  /** The notes that an earlier process left, if it has. */
  async loadNotes(): Promise<Notes | undefined> {
    const notes = await readJson<Partial<Notes>>(`${this.path}.json`);
    return notes && { scaffolding: [], ...notes };
  }

  /** A snapshot of a checkout that an earlier process left, if its files are the work of the job with this key. */
  async salvage(key: string, screening?: Screening): Promise<Work | undefined> {
    const notes = await this.loadNotes();
    if (notes?.editing?.key !== key || !(await this.isIntact())) return undefined;
    this.#notes = notes;
    await rm(`${this.#index}.lock`, { force: true });
    // A worktree of the first release has no index of ours.
    if (!(await ifExists(stat(this.#index)))) await this.git.run(["read-tree", notes.editing.base]);
    return (await this.snapshot(screening))?.work;
  }

  async remove(): Promise<void> {
    await rm(`${this.path}.json`, { force: true });
    const parts = [this.path, this.gitDir, this.#index, `${this.#index}.lock`, `${this.path}.calls`];
    await Promise.all([discardFolders(this.#repo, parts), this.#layer.remove()]);
  }
}

/** The workspaces under `folder` that have notes, whichever process made them. */
export async function listWorkspaces(repo: Repo, folder: string): Promise<Workspace[]> {
  const names = await listFolder(folder);
  return names.filter((name) => names.includes(`${name}.json`)).map((name) => new Workspace(repo, join(folder, name)));
}

/** Git reads a file again if it is as new as the index, so a copy must keep its time. */
function copyIndex(from: string, to: string): Promise<void> {
  return cp(from, to, { preserveTimestamps: true });
}

/** Removes `entry` from the checkout at `top`, but for those of `kept` that it is, holds or lies in. */
async function removeAllBut(kept: readonly string[], top: string, entry: string): Promise<void> {
  if (kept.some((each) => isInside(entry, each))) return;
  const path = top + entry;
  if (!kept.some((each) => isInside(each, entry)) || !(await lstat(path)).isDirectory()) {
    return rm(path, { recursive: true, force: true });
  }
  for (const name of await readdir(path)) await removeAllBut(kept, top, `${entry}/${name}`);
}
