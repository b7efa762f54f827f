import { acpRuntime } from "./acp/runtime.js";
import { claudeRuntime } from "./claude/runtime.js";
import { commandRuntime } from "./command.js";
import { opencodeRuntime } from "./opencode/runtime.js";
import type { Runtime, RuntimeOptions } from "./types.js";

/** Starts nothing, and loads no agent's client library, until the first session. */
export function createRuntime(options: RuntimeOptions): Runtime {
  const runtimes = {
    claude: claudeRuntime,
    opencode: opencodeRuntime,
    acp: acpRuntime,
    codex: acpRuntime,
    gemini: acpRuntime,
    command: commandRuntime,
  };
  return runtimes[options.name](options);
}
