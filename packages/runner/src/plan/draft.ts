import { cp, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { writeArtifact } from "@bmad/artifact-store";
import { ifExists } from "@bmad/core";
import { filesIn, readFrom } from "./load.js";

/** A stream's plan has no branch to be drafted on, so an agent writes in a copy, and only what passes goes back. */
export class Draft {
  /** The copy that the agent edits. */
  readonly root: string;
  readonly #folder: string;
  readonly #planRoot: string;

  constructor(folder: string, planRoot: string) {
    this.#folder = folder;
    this.#planRoot = planRoot;
    this.root = join(folder, "plan");
  }

  /** Keeps a draft that is already there. */
  async open(): Promise<void> {
    if (await ifExists(stat(this.root))) return;
    await this.discard();
    await cp(this.#planRoot, join(this.#folder, "original"), { recursive: true });
    await cp(join(this.#folder, "original"), `${this.root}.new`, { recursive: true });
    await rename(`${this.root}.new`, this.root);
  }

  /** Copies back those of `paths` that changed. If the user has also changed one, it copies none and names that one. */
  async publish(paths: readonly string[]): Promise<string | undefined> {
    const roots = [this.root, join(this.#folder, "original"), this.#planRoot];
    const changed = [];
    for (const path of paths) {
      const [text, original, current] = await Promise.all(roots.map((root) => readFrom(filesIn(root), path)));
      if (text === undefined || text === original || text === current) continue;
      if (current !== original) return path;
      changed.push({ path, text });
    }
    for (const file of changed) await writeArtifact(this.#planRoot, file);
    return undefined;
  }

  discard(): Promise<void> {
    return rm(this.#folder, { recursive: true, force: true });
  }
}
