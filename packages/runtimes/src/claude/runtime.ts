import { BmadError } from "@bmad/core";
import { isInstalled } from "../process/find-program.js";
import type { Runtime, RuntimeOptions } from "../types.js";

/** The user's own `claude`, with their own sign-in. */
export function claudeRuntime(runtime: RuntimeOptions): Runtime {
  return {
    name: "claude",
    async check() {
      if (await isInstalled("claude", runtime.env)) return;
      throw new BmadError("runtime-not-installed", "Claude Code is not installed: there is no `claude` on PATH.", {
        hint: "Install it with `npm install -g @anthropic-ai/claude-code`, then run `claude` once to sign in.",
      });
    },
    async openSession(options) {
      const { ClaudeSession } = await import("./session.js");
      return new ClaudeSession(runtime, options);
    },
    close: async () => {},
  };
}
