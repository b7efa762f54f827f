import type { AgentTweaks } from "@bmad/generators";
import { defaultPermissions, permissionsToRun, type RuntimeName } from "@bmad/runtimes";
import { withoutReport } from "@bmad/scanner";
import type { SwarmConfig } from "./schema.js";

/** Claude Code's own short names, which another coding agent would refuse. BMAD-Swarm writes `opus` into every project. */
const CLAUDE_ALIAS = /^(?:opus|sonnet|haiku)$/i;

/** The model of an agent that has none of its own, on that runtime. */
export function defaultModel({ defaults }: SwarmConfig, runtime: string): string | undefined {
  const model = defaults?.model;
  if (!model || model === "inherit") return undefined;
  return runtime === "claude" || !CLAUDE_ALIAS.test(model) ? model : undefined;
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

export function agentTweaks({ model, extra_context, extra_rules }: SwarmConfig["agents"][string]): AgentTweaks {
  return { model, extraContext: extra_context, extraRules: extra_rules };
}
