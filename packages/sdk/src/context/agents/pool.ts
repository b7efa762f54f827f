import { BmadError, isBmadError } from "@bmad/core";
import { withoutForgeTokens } from "@bmad/forge";
import {
  agentPrograms,
  agentVersion,
  createRuntime,
  knownAgents,
  type Runtime,
  type RuntimeName,
} from "@bmad/runtimes";
import type { Host } from "../host.js";

export interface RuntimePool {
  /** Checked, and shared with whoever asks for the same. Without a name, the first that is installed and starts. */
  get(name: RuntimeName | undefined, command?: string[]): Promise<Runtime>;
  close(): Promise<void>;
}

export function openRuntimePool({ env, now }: Host): RuntimePool {
  const opened = new Map<string, Promise<Runtime>>();
  let first: Promise<Runtime> | undefined;

  function open(name: RuntimeName, command?: string[]): Promise<Runtime> {
    const key = JSON.stringify(name === "acp" || name === "command" ? [name, command] : [name]);
    const known = opened.get(key);
    if (known) return known;
    const runtime = createRuntime({ name, command, env: withoutForgeTokens(env), now });
    const checked = runtime.check().then(() => runtime);
    opened.set(key, checked);
    // The user may install it while a server is running.
    checked.catch(() => opened.delete(key));
    return checked;
  }

  async function firstInstalled(): Promise<Runtime> {
    let broken: BmadError | undefined;
    for (const name of knownAgents) {
      try {
        const runtime = await open(name);
        await agentVersion(name, withoutForgeTokens(env));
        return runtime;
      } catch (error) {
        if (isBmadError(error, "runtime-broken")) broken ??= error;
        else if (!isBmadError(error, "runtime-not-installed")) throw error;
      }
    }
    if (broken) throw broken;
    const programs = Object.values(agentPrograms);
    const names = programs.map(({ program }) => `\`${program}\``).join(", ");
    const installs = programs.map(({ title, install }) => `${title} (\`${install}\`)`).join(", ");
    throw new BmadError("no-runtime", `No coding agent is installed: none of ${names} is on PATH.`, {
      hint: `Install one of ${installs}, or set run.runtime and run.command in swarm.yaml.`,
      kind: "conflict",
    });
  }

  return {
    get(name, command) {
      if (name) return open(name, command);
      first ??= firstInstalled();
      first.catch(() => (first = undefined));
      return first;
    },
    async close() {
      const results = await Promise.allSettled(opened.values());
      await Promise.all(results.filter((result) => result.status === "fulfilled").map(({ value }) => value.close()));
    },
  };
}
