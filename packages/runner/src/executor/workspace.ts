import { copyFile, lstat, mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, posix } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import { ifExists } from "@bmad/core";
import { changedFiles, commitTree, type Git, splitPaths } from "@bmad/git";
import { isWithin } from "../gates/protection.js";
import { wordsOf } from "../gates/test-changes.js";
import type { Repo } from "../repo.js";
import { copyIn } from "./copy-in.js";
import { type Difference, parseDifferences } from "./differences.js";
import type { Work } from "./jobs.js";
import { gitIn } from "./plumbing.js";
import { createRepository, type Template } from "./private-repository.js";
import { affectsSetup, type SetupInputs, watchReads } from "./setup-inputs.js";
import { type Scaffolding, stageWork, untrackedPaths, unusedScaffolding } from "./staging.js";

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
  /** The set-up command that has run here. */
  setup?: string | undefined;
  /** The job whose changes the files hold. */
  editing?: Editing | undefined;
  /** The agent that was last started here. */
  call?: Call | undefined;
}

interface Preparation {
  commit: string;
  /** All that copying and set-up added, by its topmost path. */
  made: string[];
  /** How that looked. */
  stamp: string;
  inputs: SetupInputs | undefined;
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
  readonly #git: Git;
  readonly #index: string;
  readonly #repo: Repo;
  #notes: Notes = { scaffolding: [] };
  #preparation: Preparation | undefined;

  constructor(repo: Repo, path: string) {
    this.#repo = repo;
    this.path = path;
    this.cwd = join(path, repo.prefix);
    this.gitDir = `${path}.git`;
    this.#index = `${path}.index`;
    this.#git = gitIn(repo, path, this.#index);
  }

  get setup(): string | undefined {
    return this.#notes.setup;
  }

  async create(commit: string, template: Template): Promise<void> {
    await mkdir(this.cwd, { recursive: true });
    await Promise.all([
      this.#git.run(["read-tree", "--reset", "-u", commit]),
      createRepository(template, this.gitDir, this.path, []),
    ]);
    await this.#pointAt(commit);
  }

  /** Copies files into a new checkout, and runs `setUp`. What that changes in tracked files is undone. */
  async prepare(
    commit: string,
    copy: readonly string[],
    setup: string | undefined,
    setUp: () => Promise<boolean>,
  ): Promise<boolean> {
    if (copy.length === 0 && setup === undefined) return true;
    const git = this.#git;
    await copyIn(this.#repo, this.path, copy);
    const findInputs = setup === undefined ? undefined : await watchReads(this.path);
    if (!(await setUp())) return false;
    const inputs = await findInputs?.(splitPaths(await git.run(["ls-files", "-z"])));
    await git.run(["read-tree", "--reset", "-u", commit]);
    const [made, visible] = await Promise.all([this.#untrackedTops(), untrackedPaths(git)]);
    const copied = copy.map((path) => posix.join(this.#repo.prefix, path));
    const ignored = made.filter((top) => !visible.some((path) => isWithin(path, top)));
    await writeFile(`${this.path}.json`, "{}");
    const { ctimeMs: preparedMs } = await stat(`${this.path}.json`);
    const scaffolding = visible.filter((path) => !copied.some((place) => isWithin(path, place)));
    this.#notes = { setup, scaffolding, preparedMs, excluded: [...copied, ...ignored] };
    // Python trusts its compiled files by the second in which their source was written.
    const lasting = made.filter((path) => basename(path) !== "__pycache__");
    this.#preparation = { commit, inputs, made: lasting, stamp: await this.#stampOf(lasting) };
    return true;
  }

  /** It differs once a file has been written, or a package added to a folder. Tools keep caches there, under a dot. */
  async #stampOf(paths: readonly string[]): Promise<string> {
    const stamps = paths.map(async (path) => {
      const stats = await ifExists(lstat(join(this.path, path)));
      if (!stats?.isDirectory()) return stats?.ctimeMs;
      return (await readdir(join(this.path, path))).filter((name) => !name.startsWith("."));
    });
    return JSON.stringify(await Promise.all(stamps));
  }

  /** Whether it is as a set-up at `commit` would leave it. */
  async suits(commit: string, setup: string | undefined): Promise<boolean> {
    if (setup !== this.setup) return false;
    if (!this.#preparation) return true;
    const { commit: preparedAt, made, stamp, inputs } = this.#preparation;
    if ((await this.#stampOf(made)) !== stamp) return false;
    if ((await unusedScaffolding(this.#git, this.#notes)).size < this.#notes.scaffolding.length) return false;
    const changes = preparedAt === commit ? [] : await changedFiles(this.#repo.git, preparedAt, commit);
    return !changes.some(
      (change) =>
        made.some((top) => isWithin(change.path, top)) ||
        (setup !== undefined && (affectsSetup(inputs, change) || wordsOf(setup).includes(basename(change.path)))),
    );
  }

  /** Makes the files exactly those of `commit`, beside what the set-up made. With `template`, the repository is new too. */
  async checkOut(commit: string, template?: Template): Promise<void> {
    if (this.#notes.editing || this.#notes.call) await this.remember({ editing: undefined, call: undefined });
    await this.#git.run(["read-tree", "--reset", "-u", commit]);
    const made = this.#preparation?.made ?? [];
    const litter = (await this.#untrackedTops()).filter(
      (path) => !made.some((top) => isWithin(path, top) || isWithin(top, path)),
    );
    await Promise.all(litter.map((path) => rm(join(this.path, path), { recursive: true, force: true })));
    if (this.#repo.prefix !== "") await mkdir(this.cwd, { recursive: true });
    if (template) {
      await createRepository(template, this.gitDir, this.path, (await ifExists(readdir(this.gitDir))) ?? []);
    }
    await this.#pointAt(commit);
  }

  async #pointAt(commit: string): Promise<void> {
    await Promise.all([
      writeFile(join(this.gitDir, "HEAD"), `${commit}\n`),
      copyFile(this.#index, join(this.gitDir, "index")),
    ]);
  }

  async #untrackedTops(): Promise<string[]> {
    return splitPaths(await this.#git.run(["ls-files", "-z", "--others", "--directory"])).map((path) =>
      path.replace(/\/$/, ""),
    );
  }

  async remember(change: Partial<Notes>): Promise<void> {
    this.#notes = { ...this.#notes, ...change };
    await writeArtifact(dirname(this.path), { path: `${basename(this.path)}.json`, text: JSON.stringify(this.#notes) });
  }

  /** False if the link to its repository is gone, or all of it. */
  async isIntact(): Promise<boolean> {
    return (await ifExists(stat(join(this.path, ".git"))))?.isFile() === true;
  }

  /** The files as one commit on the base, whatever the agent committed or checked out meanwhile. */
  async snapshot(): Promise<Work | undefined> {
    const { editing } = this.#notes;
    if (!editing) return undefined;
    const { base, key } = editing;
    const output = editing.output && posix.join(this.#repo.prefix, editing.output);
    await stageWork(this.#git, { ...this.#notes, base, output, staged: await this.#staged(base) });
    const tree = await this.#git.run(["write-tree"]);
    return { base, commit: await commitTree(this.#repo.git, tree, { parents: [base], message: `Work on ${key}` }) };
  }

  async #staged(base: string): Promise<Difference[]> {
    const index = join(this.gitDir, "index");
    const [theirs, ours] = await Promise.all([ifExists(readFile(index)), readFile(this.#index)]);
    if (!theirs || theirs.equals(ours)) return [];
    const listing = await this.#git.attempt(["diff-index", "--cached", "--raw", "-z", base], {
      env: { GIT_INDEX_FILE: index },
    });
    return parseDifferences(listing.stdout.toString());
  }

  /** The notes that an earlier process left, if it has. */
  async loadNotes(): Promise<Notes | undefined> {
    const text = await ifExists(readFile(`${this.path}.json`, "utf8"));
    return text ? { scaffolding: [], ...(JSON.parse(text) as Partial<Notes>) } : undefined;
  }

  /** A snapshot of a checkout that an earlier process left, if its files are the work of the job with this key. */
  async salvage(key: string): Promise<Work | undefined> {
    const notes = await this.loadNotes();
    if (notes?.editing?.key !== key || !(await this.isIntact())) return undefined;
    this.#notes = notes;
    await rm(`${this.#index}.lock`, { force: true });
    // A worktree of the first release has no index of ours.
    if (!(await ifExists(stat(this.#index)))) await this.#git.run(["read-tree", notes.editing.base]);
    return this.snapshot();
  }

  async remove(): Promise<void> {
    await rm(`${this.path}.json`, { force: true });
    const parts = [this.path, this.gitDir, this.#index, `${this.#index}.lock`, `${this.path}.calls`];
    await Promise.all(parts.map((path) => rm(path, { recursive: true, force: true, maxRetries: 3 })));
  }
}
