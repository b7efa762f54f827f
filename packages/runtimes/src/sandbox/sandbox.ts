import { BmadError } from "@bmad/core";
import { findProgram, isInstalled } from "../process/find-program.js";
import type { Launcher } from "../process/launcher.js";
import type { Backend } from "./backend.js";
import { checkSandbox } from "./check.js";
import type { SandboxOptions } from "./options.js";
import { installRemedy, namespaceRemedy } from "./remedies.js";

/** A launcher that confines each process. It starts one to see that the sandbox holds, and throws if not. */
export async function openSandbox(options: SandboxOptions): Promise<Launcher> {
  const backend = await findBackend(options);
  const launcher = await (await import("./launcher.js")).sandboxLauncher(options, backend);
  const problem = await checkSandbox(launcher, options);
  if (problem === undefined) return launcher;
  const remedy = backend.forbidsNesting
    ? "macOS starts no sandbox inside another, such as a coding agent's: run this in a terminal of its own."
    : await namespaceRemedy();
  throw unavailable(problem, remedy);
}

async function findBackend({ env, home, state }: SandboxOptions): Promise<Backend> {
  if (process.platform === "darwin") {
    const { SANDBOX_EXEC, seatbelt } = await import("./seatbelt.js");
    if (await isInstalled(SANDBOX_EXEC, env)) return seatbelt(home, [state]);
  }
  if (process.platform !== "linux") {
    throw unavailable("This system has none that we can use.", "Run bmad-swarm in WSL, or in a virtual machine.");
  }
  const [bwrap, socat] = await Promise.all([findProgram("bwrap", env), findProgram("socat", env)]);
  if (!bwrap || !socat) {
    throw unavailable(`There is no \`${bwrap ? "socat" : "bwrap"}\` on PATH.`, await installRemedy(env));
  }
  return (await import("./bubblewrap.js")).bubblewrap(bwrap, socat);
}

function unavailable(why: string, hint: string): BmadError {
  return new BmadError("sandbox-unavailable", `The sandbox cannot start. ${why}`, { hint });
}
