import { BmadError, isBmadError } from "@bmad/core";
import { createRuntime, defaultPermissions, permissionsToRun, type Runtime, type RuntimeName } from "@bmad/runtimes";
import type { SwarmConfig } from "../config/schema.js";
import type { Host } from "../host.js";

export interface Runtimes {
  /** Checked. Roles with the same runtime share it. `name` is used in place of the configured one. */
  forRole(role: string, name?: RuntimeName): Promise<Runtime>;
  close(): Promise<void>;
}

export function openRuntimes({ env, now }: Host, { run, agents }: SwarmConfig): Runtimes {
  const opened = new Map<string, { runtime: Runtime; checked: Promise<Runtime> }>();

  function open(name: RuntimeName, command?: string[]): Promise<Runtime> {
    const key = JSON.stringify(name === "acp" || name === "command" ? [name, command] : [name]);
    let entry = opened.get(key);
    if (!entry) {
      const runtime = createRuntime({ name, command, env, now });
      entry = { runtime, checked: runtime.check().then(() => runtime) };
      opened.set(key, entry);
    }
    return entry.checked;
  }

  async function firstInstalled(): Promise<Runtime> {
    for (const name of ["claude", "opencode"] as const) {
      try {
        return await open(name);
      } catch (error) {
        if (!isBmadError(error, "runtime-not-installed")) throw error;
      }
    }
    throw new BmadError("no-runtime", "No coding agent is installed: neither `claude` nor `opencode` is on PATH.", {
      hint: "Install Claude Code (`npm install -g @anthropic-ai/claude-code`) or OpenCode (`npm install -g @opencode/cli`), or set run.runtime and run.command in swarm.yaml.",
    });
  }

  return {
    forRole(role, name = agents[role]?.runtime ?? run.runtime) {
      return name ? open(name, agents[role]?.command ?? run.command) : firstInstalled();
    },
    async close() {
      await Promise.all([...opened.values()].map(({ runtime }) => runtime.close()));
    },
  };
}

/** What unattended agents may do: `run.permissions` or the default list, and the set-up and test commands. */
export function permissionsFor({ run }: SwarmConfig): string[] {
  const commands = [run.setup, run.test].flatMap((command) => (command ? permissionsToRun(command) : []));
  return [...new Set([...(run.permissions ?? defaultPermissions()), ...commands])];
}
