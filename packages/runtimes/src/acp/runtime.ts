import { checkInstalled } from "../programs.js";
import type { Runtime, RuntimeOptions } from "../types.js";

/** Any agent that speaks the Agent Client Protocol on its stdin and stdout. Each session has its own process. */
export function acpRuntime(runtime: RuntimeOptions): Runtime {
  return {
    name: runtime.name,
    check: () => checkInstalled(runtime),
    async openSession(options) {
      const { AcpSession } = await import("./session.js");
      return new AcpSession(runtime, options);
    },
    close: async () => {},
  };
}
