import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";

/** The command may build the app first. */
const START_MS = 5 * 60_000;
const BUSY_PORT_MS = 2 * 60_000;
const POLL_MS = 25;
const MAX_LOG = 4000;

/** Resolves once the app listens, or with `notStarted`, which says why it never will. */
export async function startApp({ app: { start, port: fixed, api }, defaults }, meanwhile) {
  const port = fixed ?? (Number(process.env.BMAD_PORT) || (await freePort()));
  const apiPort = api && (api.port ?? (await freePort()));
  const env = {
    ...defaults,
    ...process.env,
    BMAD_PORT: String(port),
    BROWSER: "none",
    ...(api && { BMAD_API_PORT: `${apiPort}` }),
  };
  delete env.BMAD_JUNIT;
  const children = [];
  let log = "";

  async function launch(command, at) {
    if (!(await becomesFree(at))) return { notStarted: `Another program listens on port ${at}.` };
    console.log(`$ ${command}`);
    const child = spawn("/bin/sh", ["-c", command], {
      env: { ...env, PORT: String(at) },
      // Vite stops when its input ends, so that stays open.
      stdio: "pipe",
      detached: true,
    });
    children.push(child);
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (coloured) => {
        const text = stripVTControlCharacters(coloured);
        log = (log + text).slice(-MAX_LOG);
        process.stdout.write(text);
      });
    }
    meanwhile();
    let ending;
    const ended = once(child, "close").then(([code]) => (ending = `\`${command}\` exited with ${code}.`));
    for (const deadline = Date.now() + START_MS; Date.now() < deadline; await sleep(POLL_MS)) {
      // By this name the page has the origin that its developers know, and that its API accepts.
      if (await isListening(at)) return { url: `http://localhost:${at}`, ended };
      if (ending) return { notStarted: ending };
      if (child.exitCode) {
        await Promise.race([ended, sleep(1000)]);
        return { notStarted: `\`${command}\` exited with ${child.exitCode}.` };
      }
    }
    return { notStarted: `\`${command}\` did not listen on port ${at} within ${START_MS / 60_000} minutes.` };
  }

  function stop() {
    for (const { pid } of children) {
      try {
        process.kill(-pid, "SIGKILL");
      } catch {
        // It has ended already.
      }
    }
  }

  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      stop();
      process.exit(1);
    });
  }
  const behind = api && (await launch(api.start, apiPort));
  return { ...(behind?.notStarted ? behind : await launch(start, port)), stop, log: () => log };
}

/** Without a sandbox, a fixed port may be another job's for a while, or the user's own server's, which is not to be tested. */
async function becomesFree(port) {
  for (const deadline = Date.now() + BUSY_PORT_MS; await isListening(port); await sleep(1000)) {
    if (Date.now() > deadline) return false;
  }
  return true;
}

/** A server that listens on `localhost` may have taken either address. */
async function isListening(port) {
  for (const host of ["127.0.0.1", "::1"]) {
    const socket = connect({ host, port });
    const isOpen = await once(socket, "connect").then(
      () => true,
      () => false,
    );
    socket.destroy();
    if (isOpen) return true;
  }
  return false;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
