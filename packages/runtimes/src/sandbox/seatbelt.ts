import { execFile } from "node:child_process";
import { mkdir, symlink } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { anyHolds } from "../permissions.js";
import type { Backend } from "./backend.js";
import { inOrder, type Mount, realPathOf } from "./mounts.js";
import { loopbackPorts } from "./rules.js";
import { listeningPorts, seatbeltProfile } from "./seatbelt-profile.js";

export const SANDBOX_EXEC = "/usr/bin/sandbox-exec";

/** Those of PostgreSQL, MySQL, Redis and MongoDB, which the user may start while a job runs. */
const DATABASE_PORTS = [5432, 3306, 6379, 27_017];

/**
 * For macOS. Seatbelt can deny a path but not replace it, so a process gets a new home folder of links to what it may
 * use.
 */
export function seatbelt(home: string, ownFolders: readonly string[]): Backend {
  return {
    canReplace: false,
    forbidsNesting: true,
    async wrap({ request, confinement, proxyPort, folder }) {
      const [ownHome, temporary] = [join(folder, "home"), join(folder, "tmp")];
      await Promise.all([mkdir(temporary), linkHome(confinement.mounts, home, ownHome)]);
      const { stdout } = await promisify(execFile)("/usr/sbin/netstat", ["-an", "-p", "tcp"]);
      const open = [proxyPort, ...loopbackPorts(confinement.allowed)];
      const profile = seatbeltProfile({
        mounts: await realMounts([
          // The folders of other jobs' sandboxes lie beside this one's.
          ...[...ownFolders, dirname(folder)].map((path): Mount => ({ kind: "hidden", path })),
          ...confinement.mounts,
          { kind: "write", path: folder },
        ]),
        closedPorts: [...listeningPorts(stdout), ...DATABASE_PORTS].filter((port) => !open.includes(port)),
      });
      return {
        command: [SANDBOX_EXEC, "-p", profile, ...request.command],
        env: { HOME: ownHome, TMPDIR: temporary, CLAUDE_CODE_TMPDIR: temporary, TMPPREFIX: join(temporary, "zsh") },
        proxyPort,
      };
    },
  };
}

async function linkHome(mounts: readonly Mount[], home: string, ownHome: string): Promise<void> {
  await mkdir(ownHome);
  const visible = inOrder(mounts).filter(
    ({ kind, path }) => path !== home && anyHolds([home], path) && kind !== "hidden",
  );
  for (const { path, source = path } of visible) {
    const link = join(ownHome, relative(home, path));
    // The machine's own folder already holds it, and nothing may be written there.
    if (visible.some((outer) => !outer.source && outer.path !== path && anyHolds([outer.path], path))) continue;
    await mkdir(dirname(link), { recursive: true });
    // In a cache that jobs share, an earlier job has made the link.
    await symlink(source, link).catch(() => {});
  }
}

/** Seatbelt matches the real path of what is opened. */
function realMounts(mounts: readonly Mount[]): Promise<Mount[]> {
  return Promise.all(
    mounts.map(async ({ kind, path, source = path }): Promise<Mount> => {
      if (source === "/dev/null") return { kind: "hidden", path };
      return { kind, path: (await realPathOf(source)) ?? source };
    }),
  );
}
