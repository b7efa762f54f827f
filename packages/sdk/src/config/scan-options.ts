import type { Scan } from "@bmad/scanner";
import type { SwarmConfig } from "./schema.js";

/** What `swarm.yaml` says outranks what the scan guessed. */
export function configuredScan({ project, stack, run }: SwarmConfig, found: Scan): Scan {
  return {
    ...found,
    ...project,
    stack: { ...found.stack, ...stack, additional: [...stack.additional, ...found.stack.additional] },
    commands: { setup: run.setup ?? found.commands.setup, test: run.test ?? found.commands.test },
  };
}
