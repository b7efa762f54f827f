// A process under bubblewrap has a loopback of its own. Unix sockets join some of its ports to the machine's.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect, createServer, type ListenOptions, type NetConnectOpts } from "node:net";
import { join } from "node:path";
import { addAbortSignal, pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

/** Where a process sees the sockets. Each is named after its port. */
export const SOCKETS = "/run/bmad-swarm";

const POLL_MS = 15;

/** Lets the process reach the machine's port `to` at its own `port`. */
export function bridgeOut(port: number, to: number, folder: string, signal: AbortSignal): Promise<void> {
  return forward({ path: join(folder, String(port)) }, { host: "localhost", port: to }, signal);
}

/** Opens the process's port on the machine once it listens there, so that a port that answers means the same on both sides. */
export async function bridgeIn(port: number, folder: string, signal: AbortSignal): Promise<void> {
  const path = join(folder, String(port));
  while (!signal.aborted && !existsSync(path)) await sleep(POLL_MS);
  if (!signal.aborted) await forward({ host: "127.0.0.1", port }, { path }, signal);
}

async function forward(from: ListenOptions, to: NetConnectOpts, signal: AbortSignal): Promise<void> {
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = connect({ ...to, allowHalfOpen: true, noDelay: true } as NetConnectOpts);
    // A broken connection ends both sides, which is all that its two ends need to know.
    pipeline(addAbortSignal(signal, near), far, near, () => far.destroy());
  });
  await once(server.listen({ ...from, signal }), "listening");
}

/** Opens `ports` inside, and then runs its arguments. `$0` is socat. */
export function bridgeScript(ports: readonly number[], served: readonly number[]): string {
  const listeners = ports.map(
    (port) => `"$0" -t 30 TCP-LISTEN:${port},bind=127.0.0.1,fork,backlog=512,nodelay UNIX:${SOCKETS}/${port} &`,
  );
  // The table of sockets has a heading, and then a line for each listener.
  return `(
${listeners.join("\n")}
tries=1000
until lines=0; while read -r _; do lines=$((lines + 1)); done </proc/net/tcp; [ $lines -gt ${ports.length} ]; do
  [ $((tries -= 1)) -gt 0 ] || exit 1
  command -p sleep 0.01
done
${served.map((port) => `(${publishScript(port)}) &`).join("\n")}
) </dev/null >/dev/null 2>&1 && exec "$@"
echo "socat could not open the sandbox's ports." >&2; exit 1`;
}

/** A server may listen on either kind of address. In those tables, 0A is the state of a listener. */
function publishScript(port: number): string {
  const isListed = `command -p grep -q ':${port.toString(16).toUpperCase().padStart(4, "0")} 0*:0000 0A'`;
  return `until { ${isListed} /proc/net/tcp && to=TCP4:127.0.0.1; } || { ${isListed} /proc/net/tcp6 && to='TCP6:[::1]'; }
do command -p sleep 0.03; done
exec "$0" -t 30 UNIX-LISTEN:${SOCKETS}/${port},fork,backlog=512 "$to:${port},nodelay"`;
}
