import { acpRuntime } from "./acp/runtime.js";
import { descriptorOf } from "./agents/index.js";
import { claudeRuntime } from "./claude/runtime.js";
import { commandRuntime } from "./command.js";
import { opencodeRuntime } from "./opencode/runtime.js";
import type { Runtime, RuntimeOptions } from "./types.js";

/** Starts nothing, and loads no agent's client library, until the first session. */
export function createRuntime(options: RuntimeOptions): Runtime {
  const protocol = descriptorOf(options.name)?.protocol ?? options.name;
  if (protocol === "claude") return claudeRuntime(options);
  if (protocol === "opencode") return opencodeRuntime(options);
  return protocol === "command" ? commandRuntime(options) : acpRuntime(options);
}
