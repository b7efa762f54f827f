import { BmadError } from "@bmad/core";
import { findProgram } from "../process/find-program.js";
import type { Launcher } from "../process/launcher.js";
import { runShell } from "../run-shell.js";
import type { SandboxOptions } from "./options.js";

/** A launcher that confines each process with bubblewrap. It starts one to see that it works, and throws if not. */
export async function openSandbox(options: SandboxOptions): Promise<Launcher> {
  const { env } = options;
  if (process.platform !== "linux") throw unavailable("It needs Linux.", "Run bmad-swarm in a virtual machine");
  const [bwrap, socat] = await Promise.all([findProgram("bwrap", env), findProgram("socat", env)]);
  if (!bwrap || !socat) {
    throw unavailable(
      `There is no \`${bwrap ? "socat" : "bwrap"}\` on PATH.`,
      "Install the packages bubblewrap and socat",
    );
  }
  const launcher = await (await import("./launcher.js")).sandboxLauncher(options, { bwrap, socat });
  const { exitCode, output } = await runShell({
    command: "true",
    cwd: options.caches,
    env,
    timeoutMs: 60_000,
    launcher,
  });
  if (exitCode === 0) return launcher;
  throw unavailable(output.trim(), "Let bubblewrap make user namespaces, which Ubuntu 24.04 and most containers limit");
}

function unavailable(why: string, remedy: string): BmadError {
  return new BmadError("sandbox-unavailable", `The sandbox cannot start. ${why}`.trim(), {
    hint: `${remedy}, or take run.sandbox out of swarm.yaml.`,
  });
}
