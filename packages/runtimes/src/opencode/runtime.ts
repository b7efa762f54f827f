import { BmadError } from "@bmad/core";
import { agentPrograms } from "../agents/index.js";
import { launchAgent } from "../launch.js";
import { directLauncher, mayConfine } from "../process/launcher.js";
import { freePort } from "../process/ports.js";
import { agentVersion, checkInstalled } from "../programs.js";
import type { Runtime, RuntimeOptions } from "../types.js";
import { SharedServer } from "./server.js";

/** The user's own OpenCode 2. Sessions share one server, except that a launcher may confine each to its own folders. */
export function opencodeRuntime(runtime: RuntimeOptions): Runtime {
  const server = new SharedServer(runtime.env, (request) => directLauncher.start(request), 0);
  return {
    name: "opencode",
    check: () => checkVersion(runtime),
    async openSession(options) {
      const { OpenCodeSession } = await import("./session.js");
      if (!mayConfine(options)) return new OpenCodeSession(server, runtime, options);
      const own = new SharedServer(
        runtime.env,
        (request) => launchAgent("opencode", options, request),
        await freePort(),
      );
      const session = new OpenCodeSession(own, runtime, options);
      return { send: (prompt, signal) => session.send(prompt, signal), close: () => own.stop() };
    },
    close: () => server.stop(),
  };
}

async function checkVersion(runtime: RuntimeOptions): Promise<void> {
  await checkInstalled(runtime);
  const output = await agentVersion("opencode", runtime.env);
  const [, oldVersion] = /^(?:opencode )?v?([01]\.\d+\.\d+)\s*$/m.exec(output) ?? [];
  if (oldVersion) {
    throw new BmadError(
      "runtime-too-old",
      `OpenCode ${oldVersion} is installed, but the opencode runtime needs version 2.`,
      {
        hint: `Install it with \`${agentPrograms.opencode.install}\`, or keep this version and set \`runtime: acp\` and \`command: [opencode, acp]\` under run in swarm.yaml.`,
      },
    );
  }
}
