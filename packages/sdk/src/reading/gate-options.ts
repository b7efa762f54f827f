import type { GateOptions } from "@bmad/gates";
import type { SwarmConfig } from "../config/schema.js";

export function gateOptions(config: SwarmConfig): GateOptions {
  return { severity: config.checks };
}
