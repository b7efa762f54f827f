import type { Runtime, RuntimeName } from "@bmad/runtimes";
import { runtimeOfRole } from "../../config/agent-options.js";
import type { SwarmConfig } from "../../config/schema.js";
import type { Host } from "../host.js";
import { openRuntimePool } from "./pool.js";

export interface Runtimes {
  /** Checked. Roles with the same runtime share it. `name` and `command` are used in place of the configured ones. */
  forRole(role: string, name?: RuntimeName, command?: string[]): Promise<Runtime>;
  close(): Promise<void>;
}

export function openRuntimes(host: Host, config: SwarmConfig): Runtimes {
  const pool = openRuntimePool(host);
  return {
    forRole(role, name, command) {
      const configured = runtimeOfRole(config, role);
      return pool.get(name ?? configured.name, command ?? configured.command);
    },
    close: () => pool.close(),
  };
}
