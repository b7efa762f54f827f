import { type FileSystem, ifExists } from "./file-system.js";

export interface ReplaceOptions {
  /** Where the data is written first, on the same disk. The caller names it, to find what a killed writer has left. */
  temporary: string;
  /** Unflushed, a power cut could keep the rename and lose the data. Only a cache should turn this off. */
  flush?: boolean;
}

// The libraries that do this install signal handlers, which would cut short the program's own clean-up.
/** Replaces or creates a file in one step, so that a reader or a crash never meets half of it. Its mode is kept. */
export async function replaceFile(
  fs: Pick<FileSystem, "stat" | "writeFile" | "chmod" | "rename" | "rm">,
  file: string,
  data: string | Uint8Array,
  { temporary, flush = true }: ReplaceOptions,
): Promise<void> {
  const mode = (await ifExists(fs.stat(file)))?.mode;
  try {
    await fs.writeFile(temporary, data, { flush, ...(mode !== undefined && { mode: (mode & 0o777) | 0o200 }) });
    if (mode !== undefined) await fs.chmod(temporary, mode & 0o7777);
    await fs.rename(temporary, file);
  } catch (error) {
    // The first failure is the one to report.
    await fs.rm(temporary, { force: true }).catch(() => {});
    throw error;
  }
}
