import { createHash } from "node:crypto";
import * as fs from "node:fs/promises";
import { join } from "node:path";
import { ifExists, replaceFile } from "@bmad/core";
import { withoutCredentials } from "./remote-spec.js";

/** Part of each folder's name, so that releases with different layouts never share one. */
const LAYOUT_VERSION = 1;
const SCRATCH_PREFIX = "fetching-";
const ABANDONED_AFTER_MS = 3_600_000;

export function isCommitId(text: string): boolean {
  return /^[0-9a-f]{40}$/.test(text);
}

function hash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 24);
}

/**
 * One repository's snapshots. Each appears whole, by a rename, and never changes, so there is nothing to lock and
 * nothing for a killed process to leave half done.
 */
export class RemoteCache {
  private readonly folder: string;

  constructor(cacheFolder: string, url: string) {
    this.folder = join(cacheFolder, hash(`${LAYOUT_VERSION} ${withoutCredentials(url)}`));
  }

  filesOf(commit: string): string {
    return join(this.folder, commit, "files");
  }

  async has(commit: string): Promise<boolean> {
    return isCommitId(commit) && (await ifExists(fs.stat(this.filesOf(commit)))) !== undefined;
  }

  /** The commit that `ref` named when it was last fetched, if its snapshot is still here. */
  async lastCommit(ref: string): Promise<string | undefined> {
    const commit = await ifExists(fs.readFile(this.refFile(ref), "utf8"));
    return commit !== undefined && (await this.has(commit)) ? commit : undefined;
  }

  /** Each file's path to its mode and content id. */
  async tree(commit: string): Promise<Map<string, string>> {
    const entries = (await fs.readFile(join(this.folder, commit, "tree"), "utf8")).split("\0").filter(Boolean);
    return new Map(entries.map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry.split("\t", 1).join("")]));
  }

  /** `fill` makes `<scratch>/snapshot` and resolves to its commit, which is recorded for `ref` if that is given. */
  async add(fill: (scratch: string) => Promise<string>, ref: string | undefined): Promise<string> {
    await fs.mkdir(this.folder, { recursive: true, mode: 0o700 });
    const scratch = await fs.mkdtemp(join(this.folder, SCRATCH_PREFIX));
    try {
      await this.removeAbandoned((await fs.stat(scratch)).mtimeMs - ABANDONED_AFTER_MS);
      const commit = await fill(scratch);
      await fs.rename(join(scratch, "snapshot"), join(this.folder, commit)).catch(async (error: unknown) => {
        if (!(await this.has(commit))) throw error;
      });
      if (ref !== undefined) await replaceFile(fs, this.refFile(ref), commit, { temporary: join(scratch, "ref") });
      return commit;
    } finally {
      await fs.rm(scratch, { recursive: true, force: true });
    }
  }

  private refFile(ref: string): string {
    return join(this.folder, `ref-${hash(ref)}`);
  }

  private async removeAbandoned(before: number): Promise<void> {
    for (const name of await fs.readdir(this.folder)) {
      if (!name.startsWith(SCRATCH_PREFIX)) continue;
      const stats = await ifExists(fs.stat(join(this.folder, name)));
      if (stats && stats.mtimeMs < before) await fs.rm(join(this.folder, name), { recursive: true, force: true });
    }
  }
}
