import type { Runtime, RuntimeName } from "@bmad/runtimes";
import { runtimeOfRole } from "../../config/agent-options.js";
import type { SwarmConfig } from "../../config/schema.js";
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
