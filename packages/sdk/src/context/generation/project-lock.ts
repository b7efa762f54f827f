import { join } from "node:path";
import { findProjectRoot, withLock } from "@bmad/artifact-store";
import type { Host } from "../host.js";

/** In the project, because that is the one folder that every user, container and sandbox that changes it shares. */
const BUSY_FILE = ".swarm-busy";

/** Runs one command at a time on a project's generated files, so that each plans from what the last one left. */
export function withProjectLock<Input extends object, Result>(
  perform: (host: Host, input: Input) => Promise<Result>,
): (host: Host, input: Input) => Promise<Result> {
  return async (host, input) => {
    if ("dryRun" in input && input.dryRun === true) return perform(host, input);
    const root = await findProjectRoot(host.fs, host.cwd, host.home);
    return withLock(join(root, BUSY_FILE), () => perform(host, input), { temporary: true });
  };
}
