import { once, setMaxListeners } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer, type ListenOptions, type NetConnectOpts } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { addAbortSignal, pipeline } from "node:stream";
import { Server as ProxyServer, RequestError } from "proxy-chain";
import type { Environment } from "../types.js";
import { type Address, loopbackPorts, mayReach } from "./rules.js";

export interface NetworkOptions {
  allowed: readonly string[];
  /** A port inside that is to be reached at the same port outside. */
  listensOn: number | undefined;
  /** Ours, for a proxy that we ourselves must use. */
  env: Environment;
  /** Returns what to tell the process. */
  onRefusal: (address: Address) => string;
}

/** The only ways out of a sandbox: Unix sockets, which socat offers inside as loopback ports. */
export interface Network {
  /** To be mounted at `SOCKETS`. */
  folder: string;
  /** Opens the ports inside, and then runs its arguments. `$0` is socat. */
  script: string;
  close(): Promise<void>;
}

export const SOCKETS = "/run/bmad-swarm";
const PROXY_PORT = 61_128;
const PROXY_URL = `http://127.0.0.1:${PROXY_PORT}`;
const DIRECT = "localhost,127.0.0.1,::1";

export const PROXY_VARIABLES: Environment = {
  HTTP_PROXY: PROXY_URL,
  HTTPS_PROXY: PROXY_URL,
  NO_PROXY: DIRECT,
  http_proxy: PROXY_URL,
  https_proxy: PROXY_URL,
  no_proxy: DIRECT,
};

export async function openNetwork(options: NetworkOptions): Promise<Network> {
  const { allowed, listensOn } = options;
  const folder = await mkdtemp(join(tmpdir(), "bmad-net-"));
  const socketOf = (port: number): { path: string } => ({ path: join(folder, String(port)) });
  const proxy = filteringProxy(options);
  const closing = new AbortController();
  const close = async (): Promise<void> => {
    closing.abort();
    if (proxy.server.listening) await proxy.close(true);
    await rm(folder, { recursive: true, force: true });
  };

  const ports = loopbackPorts(allowed);
  try {
    await proxy.listen();
    await forward(socketOf(PROXY_PORT), { host: "127.0.0.1", port: proxy.port }, closing.signal);
    for (const port of ports) await forward(socketOf(port), { host: "localhost", port }, closing.signal);
    if (listensOn) await forward({ host: "127.0.0.1", port: listensOn }, socketOf(listensOn), closing.signal);
  } catch (error) {
    await close();
    throw error;
  }
  return { folder, script: bridgeScript([PROXY_PORT, ...ports], listensOn), close };
}

async function forward(from: ListenOptions, to: NetConnectOpts, signal: AbortSignal): Promise<void> {
  setMaxListeners(0, signal);
  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ ...to, allowHalfOpen: true });
    // A broken connection ends both sides, which is all that its two ends need to know.
    pipeline(addAbortSignal(signal, near), far, near, () => far.destroy());
  });
  await once(server.listen({ ...from, signal }), "listening");
}

function filteringProxy({ allowed, env, onRefusal }: NetworkOptions): ProxyServer {
  const direct = (env.NO_PROXY ?? env.no_proxy ?? "").split(/[\s,]+/).filter(Boolean);
  return new ProxyServer({
    host: "127.0.0.1",
    port: 0,
    prepareRequestFunction({ hostname: host, port }) {
      if (!mayReach(allowed, { host, port })) throw new RequestError(onRefusal({ host, port }), 403);
      const isDirect = direct.some((suffix) => host.endsWith(suffix.replace("*", "")));
      return { upstreamProxyUrl: isDirect ? undefined : (env.HTTPS_PROXY ?? env.https_proxy) };
    },
  });
}

/** The table of sockets has a heading, and nothing else until socat listens. */
function bridgeScript(ports: number[], listensOn: number | undefined): string {
  const bridges = ports.map((port) => `TCP-LISTEN:${port},bind=127.0.0.1,fork,backlog=512 UNIX:${SOCKETS}/${port}`);
  if (listensOn) bridges.push(`UNIX-LISTEN:${SOCKETS}/${listensOn},fork TCP:127.0.0.1:${listensOn}`);
  return `(${bridges.map((bridge) => `"$0" -t 30 ${bridge} >/dev/null 2>&1 &`).join(" ")}
tries=500
until [ "$(command -p wc -l < /proc/net/tcp)" -gt ${ports.length} ]; do
  [ $((tries -= 1)) -gt 0 ] || { echo "socat could not open the sandbox's ports." >&2; exit 1; }
  command -p sleep 0.02
done) && exec "$@"`;
}
