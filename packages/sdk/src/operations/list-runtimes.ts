import { isBmadError } from "@bmad/core";
import { withoutForgeTokens } from "@bmad/forge";
import { agentPrograms, agentVersion, createRuntime, knownAgents, type RuntimeName } from "@bmad/runtimes";
import * as z from "zod";
import type { Host } from "../context/host.js";
import { defineOperation } from "../context/operation.js";
import { openWorkspace } from "../context/workspace.js";

export interface RuntimeStatus {
  name: RuntimeName;
  title: string;
  /** Whether it is installed, and starts. Only a model call would show whether it is signed in. */
  available: boolean;
  /** A plain command has no memory, so it can carry out tasks but hold no conversation. */
  converses: boolean;
  /** Why it is not available, and what to install. */
  problem: { code: string; message: string; hint: string } | null;
}

export interface RuntimesResult {
  runtimes: RuntimeStatus[];
  /** The one that is used unless another is named; `null` if that one is not available. */
  default: RuntimeName | null;
}

const TITLES = { ...agentPrograms, acp: { title: "ACP agent" }, command: { title: "Command" } };

/** Claude Code and OpenCode, any other agent that is installed, and for a project the one that its `swarm.yaml` names. */
export const listRuntimes = defineOperation(
  z.object({ project: z.string().optional() }),
  async (host, { project }): Promise<RuntimesResult> => {
    const run = project === undefined ? undefined : (await openWorkspace(host, project)).local.config.run;
    const names = new Set<RuntimeName>(run?.runtime ? [...knownAgents, run.runtime] : knownAgents);
    const all = await Promise.all([...names].map((name) => statusOf(host, name, run?.command)));
    const runtimes = all.filter(
      ({ name, problem }) =>
        problem?.code !== "runtime-not-installed" || ["claude", "opencode", run?.runtime].includes(name),
    );
    const chosen = runtimes.find(({ name, available }) => available && name === (run?.runtime ?? name));
    return { runtimes, default: chosen?.name ?? null };
  },
);

async function statusOf({ env, now }: Host, name: RuntimeName, command?: string[]): Promise<RuntimeStatus> {
  const about = { name, title: TITLES[name].title, converses: name !== "command" };
  try {
    await createRuntime({ name, command, env, now }).check();
    // A program that swarm.yaml names is the project's code, which a listing must not run.
    const known = knownAgents.find((each) => each === name);
    if (known) await agentVersion(known, withoutForgeTokens(env));
    return { ...about, available: true, problem: null };
  } catch (error) {
    if (!isBmadError(error)) throw error;
    const { code, message, hint } = error;
    return { ...about, available: false, problem: { code, message, hint } };
  }
}
