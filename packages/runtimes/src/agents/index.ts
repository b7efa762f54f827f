import { matches } from "../sandbox/rules.js";
import { claude } from "./claude.js";
import { codex } from "./codex.js";
import type { AgentDescriptor } from "./descriptor.js";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode.js";
import { CLOUDS } from "./providers.js";

/** The agents that need no `command`, in order of preference. */
export const knownAgents = ["claude", "opencode", "codex", "gemini"] as const;
export type KnownAgent = (typeof knownAgents)[number];

export const agentPrograms: Record<KnownAgent, AgentDescriptor> = { claude, opencode, codex, gemini };

export const runtimeNames = [...knownAgents, "acp", "command"] as const;
export type RuntimeName = (typeof runtimeNames)[number];

/** We know nothing of a program that the user names. */
export function descriptorOf(name: string | undefined): AgentDescriptor | undefined {
  const known = knownAgents.find((each) => each === name);
  return known && agentPrograms[known];
}

/** Whether some agent takes its sign-in or its settings from this variable. OpenCode reads the key of any provider. */
export function steersAgent(name: string): boolean {
  const readers = [...Object.values(agentPrograms).map((agent) => agent.needs({}, "/")), ...CLOUDS];
  return name.endsWith("_API_KEY") || readers.some(({ variables }) => variables.some((each) => matches(each, name)));
}
