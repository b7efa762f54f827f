import { chmod, mkdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { BmadError, errorCode, errorMessage, ifExists } from "@bmad/core";
import type { SourceText } from "@bmad/documents";

/** Replaces the file in one step, so that a reader or a crash never meets half of it. Links and modes are kept. */
export async function writeArtifact(root: string, { path, text }: SourceText): Promise<void> {
  try {
    const file = resolve(root, path);
    await replace((await ifExists(realpath(file))) ?? file, text);
  } catch (cause) {
    throw new BmadError("write-failed", `${path} could not be written (${errorCode(cause) ?? errorMessage(cause)}).`, {
      hint: "Check the folder's permissions and the free space, then run the command again.",
      cause,
    });
  }
}

// The libraries that do this install signal handlers, which would cut short the program's own clean-up.
async function replace(file: string, text: string): Promise<void> {
  const temporary = join(dirname(file), `.${basename(file).slice(0, 50)}.${crypto.randomUUID()}.tmp`);
  const existing = await ifExists(stat(file));
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(temporary, text, { flush: true, mode: existing?.mode });
    if (existing) await chmod(temporary, existing.mode);
    await rename(temporary, file);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}
