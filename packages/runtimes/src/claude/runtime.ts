import { checkInstalled } from "../programs.js";
import type { Runtime, RuntimeOptions } from "../types.js";

/** The user's own `claude`, with their own sign-in. */
export function claudeRuntime(runtime: RuntimeOptions): Runtime {
  return {
    name: "claude",
    check: () => checkInstalled(runtime),
    async openSession(options) {
      const { ClaudeSession } = await import("./session.js");
      return new ClaudeSession(runtime, options);
    },
    recover: async (call) => (await import("./turn.js")).recoverTurn(call, runtime.now()),
    close: async () => {},
  };
}
