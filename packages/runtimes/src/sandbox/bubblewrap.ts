import { words } from "../words.js";
import type { Backend } from "./backend.js";
import { bridgeIn, bridgeOut, bridgeScript, SOCKETS } from "./bridges.js";
import { inOrder, type Mount } from "./mounts.js";
import { loopbackPorts } from "./rules.js";

const ISOLATION = words(
  "--unshare-all --unshare-user --cap-drop ALL --die-with-parent --new-session --proc /proc --dev /dev",
);
/** Above the range from which Linux hands out ports. */
const PROXY_PORT = 61_128;

/** For Linux. Whatever no mount covers is not there, and a process has a network and a process table of its own. */
export function bubblewrap(bwrap: string, socat: string): Backend {
  // PostgreSQL refuses to run as root, and root without privileges cannot start Codex's own sandbox.
  const identity = process.getuid?.() === 0 ? ["--uid", "65534", "--gid", "65534"] : [];
  return {
    canReplace: true,
    forbidsNesting: false,
    async wrap({ request: { command, cwd = "/", access }, confinement, proxyPort, folder, signal }) {
      const served = access?.serves ?? [];
      const ports = loopbackPorts(confinement.allowed).filter((port) => port !== PROXY_PORT && !served.includes(port));
      await Promise.all([
        bridgeOut(PROXY_PORT, proxyPort, folder, signal),
        ...ports.map((port) => bridgeOut(port, port, folder, signal)),
      ]);
      const sockets: Mount = { kind: served.length > 0 ? "write" : "read", path: SOCKETS, source: folder };
      const inside = ["/bin/sh", "-c", bridgeScript([PROXY_PORT, ...ports], served), socat, ...command];
      return {
        command: [
          bwrap,
          ...identity,
          ...ISOLATION,
          ...mounting([...confinement.mounts, sockets]),
          "--chdir",
          cwd,
          "--",
          ...inside,
        ],
        env: {},
        proxyPort: PROXY_PORT,
        published:
          served.length > 0
            ? Promise.all(served.map((port) => bridgeIn(port, folder, signal))).then(() => {})
            : undefined,
      };
    },
  };
}

function mounting(mounts: readonly Mount[]): string[] {
  const ordered = inOrder(mounts);
  const made = ordered.flatMap(({ kind, path, source = path, layer }) => {
    if (layer) return ["--overlay-src", layer.lower, "--overlay", path, layer.work, path];
    if (kind === "scratch" || kind === "hidden") return ["--tmpfs", path];
    return [kind === "read" ? "--ro-bind-try" : "--bind-try", source, path];
  });
  const sealed = [...ordered.filter(({ kind }) => kind === "hidden").map(({ path }) => path), "/"];
  return [...made, ...sealed.flatMap((path) => ["--remount-ro", path])];
}
