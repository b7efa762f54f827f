import * as disk from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { BmadError, errorCode, errorMessage, type FileSystem, ifExists, replaceFile } from "@bmad/core";

/** Holds the id of the process that writes it. */
const TEMPORARY = /^\..*\.(\d+)\.[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\.tmp$/s;

/** Replaces the file in one step, so that a reader or a crash never meets half of it. Links and modes are kept. */
export async function writeArtifact(
  root: string,
  { path, text }: { path: string; text: string | Uint8Array },
  { fs = disk }: { fs?: FileSystem } = {},
): Promise<void> {
  try {
    const file = resolve(root, path);
    await replace(fs, (await ifExists(fs.realpath(file))) ?? file, text);
  } catch (cause) {
    throw new BmadError("write-failed", `${path} could not be written (${errorCode(cause) ?? errorMessage(cause)}).`, {
      hint: "Check the folder's permissions and the free space, then run the command again.",
      cause,
    });
  }
}

async function replace(fs: FileSystem, file: string, text: string | Uint8Array): Promise<void> {
  const temporary = join(dirname(file), `.${basename(file).slice(0, 50)}.${process.pid}.${crypto.randomUUID()}.tmp`);
  await fs.mkdir(dirname(file), { recursive: true });
  await removeAbandoned(fs, dirname(file));
  await replaceFile(fs, file, text, { temporary });
}

/** Deletes what writers that were killed have left in the folder. */
async function removeAbandoned(fs: FileSystem, folder: string): Promise<void> {
  for (const { name } of await fs.readdir(folder, { withFileTypes: true })) {
    const pid = TEMPORARY.exec(name)?.[1];
    if (pid !== undefined && hasEnded(Number(pid))) await fs.rm(join(folder, name), { force: true });
  }
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "ESRCH";
  }
}
