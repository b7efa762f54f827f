import { checkCommand } from "../process/find-program.js";
import { checkInstalled } from "../programs.js";
import type { Runtime, RuntimeOptions } from "../types.js";

/** Any agent that speaks the Agent Client Protocol on its stdin and stdout. Each session has its own process. */
export function acpRuntime(runtime: RuntimeOptions): Runtime {
  const { name, env } = runtime;
  return {
    name,
    check: () => (name === "codex" || name === "gemini" ? checkInstalled(name, env) : checkCommand(runtime)),
    async openSession(options) {
      const { AcpSession } = await import("./session.js");
      return new AcpSession(runtime, options);
    },
    close: async () => {},
  };
}
