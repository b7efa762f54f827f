import { spawn } from "node:child_process";
import { chmod, mkdir, mkdtemp, realpath } from "node:fs/promises";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Its stdin ends when we do. The second removal is for what a server wrote while it was stopping. */
const REMOVE_AT_END = `read -r _; rm -rf "$0" || { sleep 2; rm -rf "$0"; }`;

const roots = new Map<string, Promise<string>>();

/** A new, private folder that is removed when this process ends, even if it is killed. */
export async function temporaryFolder(parent: string = tmpdir()): Promise<string> {
  const root = roots.get(parent) ?? openRoot(parent);
  roots.set(parent, root);
  // The system clears old temporary folders away under a server that runs for days.
  await mkdir(await root, { recursive: true, mode: 0o711 });
  return mkdtemp(join(await root, "t"));
}

async function openRoot(parent: string): Promise<string> {
  const root = await realpath(await mkdtemp(join(parent, "bmad-swarm-")));
  // A service may run as another user, who must be able to reach its own folder.
  await chmod(root, 0o711);
  const remover = spawn("/bin/sh", ["-c", REMOVE_AT_END, root], {
    cwd: "/",
    env: { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` },
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  remover.unref();
  (remover.stdin as Socket).unref();
  return root;
}
