import { BmadError } from "@bmad/core";
import { claudeRuntime } from "./claude/runtime.js";
import { commandRuntime } from "./command.js";
import type { Runtime, RuntimeOptions } from "./types.js";

/** Starts nothing until the first session. */
export function createRuntime(options: RuntimeOptions): Runtime {
  if (options.name === "command") return commandRuntime(options);
  if (options.name === "claude") return claudeRuntime(options);
  throw new BmadError("unknown-runtime", `There is no ${options.name} runtime.`, {
    hint: "Use command.",
    kind: "usage",
  });
}
