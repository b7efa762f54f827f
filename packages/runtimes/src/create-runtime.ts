import { BmadError } from "@bmad/core";
import { commandRuntime } from "./command.js";
import type { Runtime, RuntimeOptions } from "./types.js";

/** Starts nothing until the first session. */
export function createRuntime(options: RuntimeOptions): Runtime {
  if (options.name === "command") return commandRuntime(options);
  throw new BmadError("unknown-runtime", `There is no ${options.name} runtime.`, {
    hint: "Use command.",
    kind: "usage",
  });
}
