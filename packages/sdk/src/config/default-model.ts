import type { SwarmConfig } from "./schema.js";

/** Claude Code's own short names, which another coding agent would refuse. BMAD-Swarm writes `opus` into every project. */
const CLAUDE_ALIAS = /^(?:opus|sonnet|haiku)$/i;

/** The model of an agent that has none of its own, on that runtime. */
export function defaultModel({ defaults }: SwarmConfig, runtime: string): string | undefined {
  const model = defaults?.model;
  if (!model || model === "inherit") return undefined;
  return runtime === "claude" || !CLAUDE_ALIAS.test(model) ? model : undefined;
}
