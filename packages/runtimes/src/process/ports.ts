import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

/** The system may offer a port again while the job that has it is not yet listening there. */
const recent = new Set<number>();
const REMEMBERED = 2000;

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  if (recent.has(port)) return freePort();
  if (recent.size >= REMEMBERED) recent.clear();
  recent.add(port);
  return port;
}

export async function portAnswers(port: number): Promise<boolean> {
  const socket = connect({ host: "localhost", port });
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
