import { resolve } from "node:path";
import { BmadError, errorCode, errorMessage } from "@bmad/core";
import type { SourceText } from "@bmad/documents";

/** Replaces the file in one step, so that a reader or a crash never meets half of it. Links and modes are kept. */
export async function writeArtifact(root: string, { path, text }: SourceText): Promise<void> {
  // Loading it installs exit handlers, which commands that only read should not pay for.
  const { writeFile } = await import("atomically");
  try {
    await writeFile(resolve(root, path), text, { timeout: 1000 });
  } catch (cause) {
    throw new BmadError("write-failed", `${path} could not be written (${errorCode(cause) ?? errorMessage(cause)}).`, {
      hint: "Check the folder's permissions and the free space, then run the command again.",
      cause,
    });
  }
}
