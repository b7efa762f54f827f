import { chmod, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ifExists } from "@bmad/core";
import type { Launcher } from "../process/launcher.js";
import { runShell } from "../run-shell.js";
import type { SandboxOptions } from "./options.js";

const TRY = "[ -e packages/a ] && rm -r packages && mkdir packages && [ ! -e packages/a ]";

/** Mounts an overlay to see whether it works. That takes bubblewrap 0.11, Linux 5.11 and a disk with extended attributes. */
export async function checkLayers(launcher: Launcher, { state, env }: SandboxOptions): Promise<boolean> {
  const top = await mkdtemp(join(state, "check-"));
  const layer = { folder: join(top, "checkout"), lower: join(top, "lower"), work: join(top, "work") };
  try {
    const folders = [layer.folder, layer.work, join(layer.lower, "packages")];
    await Promise.all(folders.map((path) => mkdir(path, { recursive: true })));
    await writeFile(join(layer.lower, "packages/a"), "");
    const request = { command: TRY, cwd: layer.folder, access: { layer }, env, timeoutMs: 60_000, launcher };
    if ((await runShell(request)).exitCode !== 0) return false;
    // With an index, the kernel refuses a folder until it has quite finished with the last process's mount of it.
    return (await ifExists(readFile("/sys/module/overlay/parameters/index", "utf8"))) === "N\n";
  } finally {
    // The kernel makes this folder unreadable.
    await ifExists(chmod(join(layer.work, "work"), 0o700));
    await rm(top, { recursive: true, force: true });
  }
}
