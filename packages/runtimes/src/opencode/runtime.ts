import { BmadError } from "@bmad/core";
import { launchAgent } from "../launch.js";
import { isInstalled } from "../process/find-program.js";
import { directLauncher } from "../process/launcher.js";
import { runShell } from "../run-shell.js";
import type { Environment, Runtime, RuntimeOptions } from "../types.js";
import { SharedServer } from "./server.js";

const INSTALL = "`npm install -g @opencode/cli`";

/** The user's own OpenCode 2. Sessions share one server, except that a launcher may confine each to its own folders. */
export function opencodeRuntime(runtime: RuntimeOptions): Runtime {
  const server = new SharedServer(runtime.env, (request) => directLauncher.start(request));
  return {
    name: "opencode",
    check: () => checkVersion(runtime.env),
    async openSession(options) {
      const { OpenCodeSession } = await import("./session.js");
      if ((options.launcher ?? directLauncher) === directLauncher) return new OpenCodeSession(server, runtime, options);
      const own = new SharedServer(runtime.env, (request) => launchAgent("opencode", options, request));
      const session = new OpenCodeSession(own, runtime, options);
      return { send: (prompt, signal) => session.send(prompt, signal), close: () => own.stop() };
    },
    close: () => server.stop(),
  };
}

async function checkVersion(env: Environment): Promise<void> {
  if (!(await isInstalled("opencode", env))) {
    throw new BmadError("runtime-not-installed", "OpenCode is not installed: there is no `opencode` on PATH.", {
      hint: `Install it with ${INSTALL}, then run \`opencode auth login\`.`,
    });
  }
  const { exitCode, output } = await runShell({ command: "opencode --version", cwd: "/", env, timeoutMs: 60_000 });
  if (exitCode !== 0) {
    throw new BmadError("runtime-broken", `\`opencode --version\` failed: ${output.trim()}`, {
      hint: `Install it again with ${INSTALL}.`,
    });
  }
  const [, oldVersion] = /^(?:opencode )?v?([01]\.\d+\.\d+)\s*$/m.exec(output) ?? [];
  if (oldVersion) {
    throw new BmadError(
      "runtime-too-old",
      `OpenCode ${oldVersion} is installed, but the opencode runtime needs version 2.`,
      {
        hint: `Install it with ${INSTALL}, or keep this version and set \`runtime: acp\` and \`command: [opencode, acp]\` under run in swarm.yaml.`,
      },
    );
  }
}
