import { cp, mkdir, readFile, realpath, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import { ifExists } from "@bmad/core";
import type { SourceText } from "@bmad/documents";
import { addScratchWorktree, commitTree, forgetScratchWorktree, type Git, mergeIntoFiles } from "@bmad/git";
import { differences, untouched } from "../differences.js";
import type { Site } from "../site.js";
import type { Work } from "./jobs.js";
import { ADD, stageWork, untrackedPaths } from "./staging.js";

interface Editing {
  key: string;
  /** The commit that the changes are measured from. */
  base: string;
  /** The document to be written, from the project's folder. It is work even if git ignores it. */
  output?: string | undefined;
}

interface Notes {
  /** The set-up command that has run here. */
  setup?: string | undefined;
  /** Untracked files that copying and set-up made. They are no part of anyone's work. */
  scaffolding: string[];
  /** The job whose changes the files hold. */
  editing?: Editing | undefined;
}

/** A worktree of ours, outside the user's checkout, and what we must remember of it after a crash. */
export class Workspace {
  /** The top of the worktree. */
  readonly path: string;
  /** The project's folder in it. */
  readonly cwd: string;
  readonly git: Git;
  readonly #site: Site;
  #notes: Notes | undefined;
  /** The commit that the last snapshot made, until the files are next checked out. */
  #snapshotted: string | undefined;

  constructor(site: Site, path: string) {
    this.#site = site;
    this.path = path;
    this.cwd = join(path, site.prefix);
    // If an agent deletes `.git`, git must fail and not find a repository further up.
    this.git = site.git.at(path, { GIT_CEILING_DIRECTORIES: dirname(path) });
  }

  get setup(): string | undefined {
    return this.#notes?.setup;
  }

  /** Makes the files exactly those of `commit`, apart from ignored ones and scaffolding. True if the worktree is new. */
  async checkOut(commit: string): Promise<boolean> {
    const isTidy = commit === this.#snapshotted;
    this.#snapshotted = undefined;
    if (!this.#notes) {
      await rm(this.path, { recursive: true, force: true });
      await mkdir(dirname(this.path), { recursive: true });
      await addScratchWorktree(this.#site.git, this.path, commit);
      await mkdir(this.cwd, { recursive: true });
      this.#notes = { scaffolding: [] };
      return true;
    }
    if (this.#notes.editing) await this.#remember({ editing: undefined });
    await this.switchTo(commit);
    if (isTidy) return false;
    const keep = new Set(this.#notes.scaffolding);
    const litter = (await untrackedPaths(this.git)).filter((path) => !keep.has(path));
    await Promise.all(litter.map((path) => rm(join(this.path, path), { recursive: true, force: true })));
    return false;
  }

  /** Changes the tracked files to those of `commit`, and leaves any others. */
  async switchTo(commit: string): Promise<void> {
    await this.git.run(["-c", "core.hooksPath=/dev/null", "checkout", "--quiet", "--force", "--detach", commit]);
  }

  async copyIn(paths: readonly string[]): Promise<void> {
    for (const path of paths) {
      await cp(join(this.#site.root, path), join(this.cwd, path), { recursive: true, force: false });
    }
  }

  /** Call after copying and set-up. What they changed in tracked files is undone, and what they added is set apart. */
  async markPrepared(setup: string | undefined): Promise<void> {
    await this.git.run(["checkout-index", "--all", "--force"]);
    this.#notes = { setup, scaffolding: await untrackedPaths(this.git) };
  }

  /** From here on, the files are the work of the job with this key. */
  beginEditing(editing: Editing): Promise<void> {
    return this.#remember({ editing });
  }

  /** Writes and stages files of the project's folder, ignored or not, and through any link. */
  async stage(files: readonly SourceText[]): Promise<void> {
    const written: string[] = [];
    for (const { path, text } of files) {
      const file = join(this.cwd, path);
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, text);
      written.push(await realpath(file));
    }
    if (written.length > 0) await this.git.run([...ADD, "--force", "--", ...written]);
  }

  /** Merges `commit` into the files, and resolves to the paths that conflict. */
  async mergeIn(commit: string): Promise<string[]> {
    try {
      return await mergeIntoFiles(this.git, commit);
    } catch (error) {
      // Git will not merge into a file that seems modified, but it will into one that is missing.
      const inTheWay = await untouched(this.git, await differences(this.git, "HEAD"));
      if (inTheWay.length === 0) throw error;
      await Promise.all(inTheWay.map(({ path }) => rm(join(this.path, path))));
      const conflicts = await mergeIntoFiles(this.git, commit);
      const input = await this.git.run(["ls-files", "-z", "--deleted"]);
      await this.git.run(["checkout-index", "-z", "--stdin"], { input });
      return conflicts;
    }
  }

  /** The files as one commit on the base, whatever the agent committed or checked out meanwhile. */
  async snapshot(): Promise<Work | undefined> {
    const { editing, scaffolding = [] } = this.#notes ?? {};
    if (!editing) return undefined;
    const output = editing.output && join(this.cwd, editing.output);
    await stageWork(this.git, { base: editing.base, output, scaffolding });
    const tree = await this.git.run(["write-tree"]);
    const commit = await commitTree(this.git, tree, { parents: [editing.base], message: `Work on ${editing.key}` });
    this.#snapshotted = commit;
    return { base: editing.base, commit };
  }

  /** The same, for a worktree that an earlier process left, if its files are the work of the job with this key. */
  async salvage(key: string): Promise<Work | undefined> {
    const text = await ifExists(readFile(`${this.path}.json`, "utf8"));
    const notes = text === undefined ? undefined : (JSON.parse(text) as Notes);
    if (notes?.editing?.key !== key || !(await ifExists(stat(join(this.path, ".git"))))) return undefined;
    await rm(join(await this.git.run(["rev-parse", "--absolute-git-dir"]), "index.lock"), { force: true });
    this.#notes = notes;
    return this.snapshot();
  }

  /** False if git can no longer stage the files, as when `.git` was deleted. */
  async isIntact(): Promise<boolean> {
    return (
      (await ifExists(stat(this.path))) !== undefined && (await this.git.attempt([...ADD, "--all"])).exitCode === 0
    );
  }

  async remove(): Promise<void> {
    this.#notes = undefined;
    await rm(`${this.path}.json`, { force: true });
    await rm(this.path, { recursive: true, force: true, maxRetries: 3 });
    await forgetScratchWorktree(this.#site.git, this.path);
  }

  async #remember(change: Partial<Notes>): Promise<void> {
    this.#notes = { scaffolding: [], ...this.#notes, ...change };
    await writeArtifact(dirname(this.path), { path: `${basename(this.path)}.json`, text: JSON.stringify(this.#notes) });
  }
}
