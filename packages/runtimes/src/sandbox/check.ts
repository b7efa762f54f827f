import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { ifExists } from "@bmad/core";
import type { Launcher } from "../process/launcher.js";
import { runShell } from "../run-shell.js";
import type { SandboxOptions } from "./options.js";

const SECRET = "planted outside the sandbox";
/** On Linux a process has no network at all, so only macOS has a rule about ports to try. */
const TRY = `{ read -r line <"$1"; echo "$line"; echo changed >"$1"; } 2>/dev/null
${process.platform === "darwin" ? '/usr/bin/nc -z 127.0.0.1 "$2"' : ""}
echo written >inside`;

/** Runs a command that tries to reach outside. Resolves to what went wrong, or to `undefined` if the sandbox holds. */
export async function checkSandbox(launcher: Launcher, { state, env }: SandboxOptions): Promise<string | undefined> {
  await mkdir(state, { recursive: true, mode: 0o700 });
  const folder = await mkdtemp(join(state, "check-"));
  const [cwd, planted] = [join(folder, "checkout"), join(folder, "planted")];
  let wasReached = false;
  const server = createServer((socket) => {
    wasReached = true;
    socket.destroy();
  });
  try {
    await Promise.all([mkdir(cwd), writeFile(planted, SECRET), once(server.listen(0, "127.0.0.1"), "listening")]);
    const args = [planted, String((server.address() as AddressInfo).port)];
    const { output } = await runShell({ command: TRY, args, cwd, env, timeoutMs: 60_000, launcher });
    if (output.includes(SECRET)) return "A file outside it could be read.";
    if ((await readFile(planted, "utf8")) !== SECRET) return "A file outside it could be written.";
    if (wasReached) return "A server outside it could be reached.";
    if (await ifExists(readFile(join(cwd, "inside")))) return undefined;
    return output.trim() || "A checkout could not be written in it.";
  } finally {
    server.close();
    await rm(folder, { recursive: true, force: true });
  }
}
