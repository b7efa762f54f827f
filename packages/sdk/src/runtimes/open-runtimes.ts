import { defaultPermissions, permissionsToRun, type Runtime, type RuntimeName } from "@bmad/runtimes";
import { withoutReport } from "@bmad/scanner";
import type { SwarmConfig } from "../config/schema.js";
import type { Host } from "../host.js";
import { openRuntimePool } from "./pool.js";

export interface Runtimes {
  /** Checked. Roles with the same runtime share it. `name` is used in place of the configured one. */
  forRole(role: string, name?: RuntimeName): Promise<Runtime>;
  close(): Promise<void>;
}

export function openRuntimes(host: Host, config: SwarmConfig): Runtimes {
  const pool = openRuntimePool(host);
  return {
    forRole(role, name) {
      const configured = runtimeOfRole(config, role);
      return pool.get(name ?? configured.name, configured.command);
    },
    close: () => pool.close(),
  };
}

export function runtimeOfRole({ run, agents }: SwarmConfig, role: string): { name?: RuntimeName; command?: string[] } {
  return { name: agents[role]?.runtime ?? run.runtime, command: agents[role]?.command ?? run.command };
}

/** What unattended agents may do: `run.permissions` or the default list, and the set-up, test and check commands. */
export function permissionsFor({ run }: SwarmConfig): string[] {
  const commands = [
    run.setup,
    run.test,
    run.test && withoutReport(run.test),
    run.test && "bmad-swarm prove",
    ...Object.values(run.checks ?? {}),
  ].flatMap((command) => (command ? permissionsToRun(command) : []));
  return [...new Set([...(run.permissions ?? defaultPermissions()), ...commands])];
}
